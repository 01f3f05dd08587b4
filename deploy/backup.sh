#!/bin/sh
# Exports Placar's journal to FOLDER/placar-DATE-TIME.jsonl.gz: sh deploy/backup.sh FOLDER
# It finds the database as `placar serve` does. Only a whole export becomes an archive, and none is replaced or deleted.
set -eu
umask 077

folder=${1:?Name the folder for the archives.}
work=$(mktemp -d "$folder/.partial-XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# Status 2 is a whole export in which some stream cannot be read. It is worth keeping, and worth an alarm.
status=0
node "$(dirname "$0")/../bin/placar.js" export "$work/export.jsonl" || status=$?
if [ "$status" -ne 0 ] && [ "$status" -ne 2 ]; then
  echo "The backup failed, and no archive was written." >&2
  exit "$status"
fi

# A server whose data was lost starts again empty, and its export succeeds: a header and an end, with no event between.
if [ "$(head -n 3 "$work/export.jsonl" | wc -l)" -lt 3 ]; then
  set -- "$folder"/placar-*.jsonl.gz
  if [ -e "$1" ]; then
    echo "The database has no games, though $folder has archives of some. No archive was written." >&2
    exit 1
  fi
  echo "The database has no games yet, so no archive was written." >&2
  exit 0
fi
gzip "$work/export.jsonl"
sync

# Its name has the venue's date and time.
[ -z "${PLACAR_TIME_ZONE:-}" ] || export TZ="$PLACAR_TIME_ZONE"
# Each archive has a name of its own, so a poor one never takes the place of a good one.
until archive="$folder/placar-$(date +%F-%H%M%S).jsonl.gz" && [ ! -e "$archive" ]; do sleep 1; done
mv "$work/export.jsonl.gz" "$archive"
echo "Wrote $archive." >&2
exit "$status"
