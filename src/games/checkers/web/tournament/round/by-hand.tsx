import { useState } from 'preact/hooks';
import { isNeutral } from '#contract/names.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { PairRoundDocument, TakeBackRoundDocument } from '#web/generated/graphql.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { called, entrantIn, entrantsOf, nextRound, type Tournament } from '../view.ts';
import { n, t } from '../../words.ts';
import { sidesOf } from '../../../match/rules/variant.ts';
import { Field } from '#web/ui/form.tsx';

export function ByHand({ tournament, ...calling }: Calling & { tournament: Tournament }) {
  const [typed, setTyped] = useState<Partial<Record<string, number>>>({});
  const round = nextRound(tournament);
  const entrants = entrantsOf(tournament);
  const present = entrants.filter(
    ({ name, withdrawn, sitsOut }) => !withdrawn && !isNeutral(name) && !sitsOut.includes(round),
  );
  const numbers = Array.from({ length: Math.floor(present.length / 2) }, (_, index) => index + 1);
  const leftOver = present.filter(({ number }) => !Object.values(typed).includes(number));

  function pair(): Promise<unknown> {
    const boards = numbers.flatMap((board) => {
      const [white, black] = [typed[`WHITE ${board}`], typed[`BLACK ${board}`]];
      if (white && black) return { white, black };
      if (white || black || board === 1) throw ownRefusal(n.halfBoard(board));
      return [];
    });
    return mutate(PairRoundDocument, { tournament: tournament.id, round, boards });
  }

  return (
    <FormDialog
      {...calling}
      title={n.byHand}
      button={n.pair(round)}
      call={pair}
      saved={{
        text: n.paired(round),
        undo: () => mutate(TakeBackRoundDocument, { tournament: tournament.id, round }),
      }}
    >
      <p class="muted">
        {n.handRule} {tournament.system !== 'SWISS' && n.leavesTable}
      </p>
      {numbers.map((board) => (
        <div key={board} class="fields from-top">
          {sidesOf(tournament.variant).map((side) => {
            const seat = `${side} ${board}`;
            const entrant = entrantIn(tournament, typed[seat]);
            return (
              <div key={side}>
                <Field
                  label={n.sideOn(t.sides[side], board)}
                  type="number"
                  min={1}
                  max={entrants[entrants.length - 1]?.number}
                  onInput={({ currentTarget }) => setTyped({ ...typed, [seat]: Number(currentTarget.value) })}
                />
                <p class="wrap">{entrant ? called(entrant) : '\u00a0'}</p>
              </div>
            );
          })}
        </div>
      ))}
      {leftOver.length > 0 && (
        <p class="wrap left-over">{`${n.leftOver} ${leftOver.map((each) => `${each.number}\u00a0${called(each)}`).join(', ')}`}</p>
      )}
    </FormDialog>
  );
}
