import { laneAt, laneKey } from '../lane/rules/lane-key.ts';
import { useLive, useQuery } from '#web/browser/hooks.ts';
import { LanesDocument, VenueDocument, type LanesSubscription } from '#web/generated/graphql.ts';

export type LaneSummary = LanesSubscription['lanes']['lanes'][number];

/** The bowlers of a lane, or the teams of a league's meeting. */
export const rivalsOn = ({ players, meeting }: NonNullable<LaneSummary['scoreboard']>) =>
  meeting?.sides.map(({ name, scratch, handicap }) => ({
    id: name,
    name,
    totalWithHandicap: scratch + handicap,
  })) ?? players;

/** Who gets the next ball on one lane of a scoreboard. */
export const turnOn = <Turn extends { alley: string }>(
  { lanes }: { lanes: readonly Turn[] },
  alley: string,
) => laneAt(lanes, alley);

export const naturally = new Intl.Collator('en', { numeric: true });

export const useVenue = (again: unknown) => useQuery(VenueDocument, {}, again).data?.server.lanes ?? [];

/** The lanes that have a game or are out of order, among the venue's idle ones, in natural order. */
export function useLanes(venue: readonly string[] = []) {
  const { data, ...source } = useLive(
    LanesDocument,
    {},
    ({ lanes: update }, earlier: Map<string, LaneSummary> | undefined) => {
      const playing = new Map(update.complete ? [] : earlier);
      for (const lane of update.lanes) {
        if (lane.scoreboard || lane.outOfOrder) playing.set(laneKey(lane.alley), lane);
        else playing.delete(laneKey(lane.alley));
      }
      return playing;
    },
  );
  const idle = venue.map((alley): [string, LaneSummary] => [
    laneKey(alley),
    { alley, outOfOrder: false, scoreboard: null },
  ]);
  const lanes =
    data && [...new Map([...idle, ...data]).values()].sort((a, b) => naturally.compare(a.alley, b.alley));
  return { lanes, ...source };
}
