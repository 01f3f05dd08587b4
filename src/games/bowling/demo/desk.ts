import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { anyOf, between } from '#commands/demo/chance.ts';
import { bowlToLimits, callDesk, type Seated } from './guests.ts';
import { keepReservations } from './reservations.ts';
import { seatWalkIns } from './walk-ins.ts';

const answerAfterMs = 40_000;
const messages = [
  'The kitchen closes in half an hour',
  'Happy birthday, Luna!',
  'A blue jacket has been handed in at the desk',
];

const close = `mutation { setOutOfOrder(alley: "9", outOfOrder: true, note: "The pinsetter needs a new belt") { alley } }`;
const calls = '{ desk { lanes { alley calledAt } } }';
const answer = 'mutation ($alley: ID!) { answerCall(alley: $alley) { alley } }';
const announce = 'mutation ($text: String!) { announce(text: $text, seconds: 15) }';

/** Works the front desk, slowly enough for a visitor to get there first. */
export function workDesk(api: Api): void {
  const seated: Seated = new Map();
  seatWalkIns(api, seated);
  keepReservations(api, seated);
  bowlToLimits(api, seated);

  let isOpen = false;
  void keepPlaying(async () => {
    if (!isOpen) {
      await api(close);
      await callDesk(api, '2');
      isOpen = true;
    }
    const { desk } = await api<{ desk: { lanes: { alley: string; calledAt: string | null }[] } }>(calls);
    for (const { alley, calledAt } of desk.lanes)
      if (calledAt && Date.now() - Date.parse(calledAt) > answerAfterMs) await api(answer, { alley });
    return 3000;
  });

  void keepPlaying(async () => {
    await api(announce, { text: anyOf(messages) });
    return between(120_000, 240_000);
  });
}
