/** A journal's events, with each stream's in order. */
export const eventsIn = (journal) =>
  journal
    .toSorted((a, b) => a.version - b.version)
    .map(({ stream, version, at, type, data }) => ({
      type,
      ...JSON.parse(data),
      stamp: { stream, version, at: Number(at) },
    }));

export const ofType = (events = [], ...wanted) => events.filter(({ type }) => wanted.includes(type));
