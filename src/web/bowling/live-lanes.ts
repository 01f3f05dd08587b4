import { useLive } from '../client/hooks.ts';
import { LanesDocument, type LanesSubscription } from '../generated/graphql.ts';

export type LaneSummary = LanesSubscription['lanes']['lanes'][number];

/** As the server matches lanes. */
export const laneKey = (alley: string) => alley.toLowerCase().replace(/^0+(?=\d+$)/, '');

const naturally = new Intl.Collator('en', { numeric: true });

/** The lanes with a game, among the venue's idle ones, in natural order. */
export function useLanes(venue: readonly string[] = []) {
  const { data, ...source } = useLive(
    LanesDocument,
    {},
    ({ lanes: update }, earlier: Map<string, LaneSummary> | undefined) => {
      const playing = new Map(update.complete ? [] : earlier);
      for (const lane of update.lanes) {
        if (lane.scoreboard) playing.set(laneKey(lane.alley), lane);
        else playing.delete(laneKey(lane.alley));
      }
      return playing;
    },
  );
  const idle = venue.map((alley): [string, LaneSummary] => [laneKey(alley), { alley, scoreboard: null }]);
  const lanes =
    data && [...new Map([...idle, ...data]).values()].sort((a, b) => naturally.compare(a.alley, b.alley));
  return { lanes, ...source };
}
