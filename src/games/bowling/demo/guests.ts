import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { anyOf, between, chance } from '#commands/demo/chance.ts';
import { board, endGame, throwBall, type Board } from './turn.ts';

/** A party that the demo's desk has seated under a limit. */
export interface Guests {
  readonly skill: number;
  /** How many balls it throws with no pause, so that the demo opens on games under way. */
  hurriedBalls: number;
  /** How long it stays by its final scores. */
  readonly lingersMs: number;
  leavesAt?: number;
}

/** By their scoreboards' ids, so that a party plays on wherever a visitor moves it. */
export type Seated = Map<string, Guests>;

export const guests = (hurriedBalls = 0, lingersMs = 25_000): Guests => ({
  skill: between(15, 70) / 100,
  hurriedBalls,
  lingersMs,
});

const look = `{ desk { lanes { alley scoreboard { ${board} } } } }`;
const call = `mutation ($alley: ID!, $reason: CallReason!) { callDesk(alley: $alley, reason: $reason) { call } }`;

export const callDesk = (api: Api, alley: string) =>
  api(call, { alley, reason: anyOf(['PINS_STUCK', 'BALL_STUCK', 'HELP']) });

/** The seated parties bowl to their limits, call the desk now and then, and leave. */
export function bowlToLimits(api: Api, seated: Seated): void {
  async function play(alley: string, scoreboard: Board, party: Guests): Promise<void> {
    if (scoreboard.up) {
      // The desk may have extended it.
      party.leavesAt = undefined;
      if (party.hurriedBalls === 0 && chance(0.65)) return;
      let after = await throwBall(api, alley, scoreboard, () => party.skill);
      for (; after?.up && party.hurriedBalls > 0; party.hurriedBalls--)
        after = await throwBall(api, alley, after, () => party.skill);
      party.hurriedBalls = 0;
      if (chance(0.006)) await callDesk(api, alley);
    } else if (scoreboard.mayStartNextGame) {
      if (chance(0.2)) await endGame(api, alley, scoreboard, 'nextGame');
    } else if (Date.now() >= (party.leavesAt ??= Date.now() + party.lingersMs)) {
      await endGame(api, alley, scoreboard, 'clearLane');
      seated.delete(scoreboard.id);
    }
  }

  void keepPlaying(async () => {
    const { desk } = await api<{ desk: { lanes: { alley: string; scoreboard: Board | null }[] } }>(look);
    await Promise.all(
      desk.lanes.map(async ({ alley, scoreboard }) => {
        const party = scoreboard && seated.get(scoreboard.id);
        if (party) await play(alley, scoreboard, party);
      }),
    );
    return 1200;
  });
}
