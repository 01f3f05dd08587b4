import { hash } from 'node:crypto';
import { orThrow } from '#contract/refusal.ts';
import { parseFen } from '../match/rules/fen.ts';
import type { Match } from '../match/rules/match.ts';
import { variants } from '../match/rules/variant.ts';
import { listName } from './own-tags.ts';
import { tagsOf, type Written } from './write.ts';
import type { GameRecord } from '../match/rules/events.ts';

// A fingerprint is the same for a match and for the game that its PDN is read as. Rows store it, so a change to it, or
// to the tags that an export adds, needs a rebuild.

function fingerprint(match: Written): string {
  const tags = tagsOf(match, 'UTC').flatMap(({ name, value }) =>
    name === listName ? [] : `${name} ${value}`,
  );
  // PDN does not keep which of two equal paths a capture took.
  const moves = match.moves.map(({ from, to, captured }) => [from, to, captured.toSorted()]);
  return hash('sha256', JSON.stringify([tags.sort(), moves]), 'base64url').slice(0, 22);
}

const hourMs = 3600_000;

/** A tournament's PDN has its boards in play too. Their tags alone tell them from every other game. */
const unfinished = (match: Written): Written => ({ ...match, moves: [], end: null });

/** A played match has one for each day that its PDN may be dated, in any time zone. */
export function fingerprintsOf(match: Match): string[] {
  const forms = [...(match.end ? [match] : []), ...(match.board ? [unfinished(match)] : [])];
  const shifts = match.imported ? [0] : [-12, 0, 14];
  const all = forms.flatMap((form) =>
    shifts.map((hours) => fingerprint({ ...form, createdAt: match.createdAt + hours * hourMs })),
  );
  return [...new Set(all)];
}

/** Those of a game that was read: as it stands, and as a tournament's board in play, if it can be one. */
export function soughtBy(record: GameRecord): { whole: string; inPlay: string | undefined } {
  const match = { ...record, start: orThrow(parseFen(variants[record.variant], record.fen)) };
  const open = record.end.result === 'NO_RESULT' && record.playTags !== undefined;
  return { whole: fingerprint(match), inPlay: open ? fingerprint(unfinished(match)) : undefined };
}
