/** The first version from `least` on that a sight can be of, or -1. */
function versionOf({ views }, { version, view }, least = 0) {
  if (version === undefined) return views.indexOf(view, least);
  return version >= least && views[version] === view ? version : -1;
}

const describe = ({ stream, version, view }) => `${stream} version ${version ?? 'unknown'} as "${view}"`;

export function checkReplies(replies, { streamNamed }, report) {
  for (const reply of replies) {
    if (versionOf(streamNamed(reply.stream), reply) < 0) report('false reply', describe(reply));
  }
}

/** A read has to show all that was acknowledged, to anyone, before it began. */
export function checkReads(reads, acknowledged, { streamNamed }, report) {
  const waiting = new Map(
    [...acknowledged].map(([name, all]) => [name, all.toSorted((a, b) => b.end - a.end)]),
  );
  const floors = new Map();
  for (const read of reads.toSorted((a, b) => a.start - b.start)) {
    const later = waiting.get(read.stream) ?? [];
    let floor = floors.get(read.stream) ?? 0;
    while (later.at(-1)?.end < read.start) floor = Math.max(floor, later.pop().version);
    floors.set(read.stream, floor);
    if ((read.version ?? versionOf(streamNamed(read.stream), read, floor)) < floor) {
      report('stale read', `${read.node} gave ${describe(read)} after version ${floor} was acknowledged`);
    }
  }
}

function checkStateScreen({ node, stream: name, seen }, stream, report) {
  let reached = 0;
  for (const sight of seen) {
    const version = versionOf(stream, sight, reached);
    if (version >= 0) reached = version;
    else
      report(
        versionOf(stream, sight) < 0 ? 'false screen' : 'screen went back',
        `${node}: ${describe(sight)}`,
      );
  }
  if (seen.length === 0 || versionOf(stream, seen.at(-1), stream.views.length - 1) < 0) {
    report('screen behind', `${node}: ${name} ends on version ${reached} of ${stream.views.length - 1}`);
  }
}

function checkEventsScreen({ node, stream: name, seen }, { events }, report) {
  const wrong = seen.findIndex(
    ({ version, ...event }, index) =>
      version !== index + 1 || JSON.stringify(event) !== JSON.stringify(events[version]),
  );
  if (wrong >= 0)
    report('false screen', `${node}: event ${wrong + 1} of ${name} was ${JSON.stringify(seen[wrong])}`);
  else if (seen.length < events.length - 1) {
    report('screen behind', `${node}: ${name} ends on event ${seen.length} of ${events.length - 1}`);
  }
}

export function checkScreens(screens, { streamNamed }, report) {
  for (const screen of screens) {
    (screen.kind === 'events' ? checkEventsScreen : checkStateScreen)(
      screen,
      streamNamed(screen.stream),
      report,
    );
    for (const code of screen.errors)
      report('screen closed', `${screen.node}: ${screen.stream} with ${code}`);
  }
}
