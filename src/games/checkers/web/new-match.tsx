import { useState } from 'preact/hooks';
import { useAction } from '#web/browser/hooks.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate } from '#web/browser/placar.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import { CreateMatchDocument, type Side, type Variant } from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Choice, Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { computerIn, usePlayers } from './computers.ts';
import { matchLink } from './sides.ts';
import { ClockChoice, clockIn } from './time-controls.tsx';
import { t, variantOptions, wording } from './words.ts';
import { isComputer, opponent } from '../match/rules/side.ts';
import { sidesOf } from '../match/rules/variant.ts';

interface Props {
  readonly server: Server;
  /** A position to start from. */
  readonly from?: { readonly variant: Variant; readonly fen: string; readonly turn: Side };
}

export function NewMatch({ server, from }: Props) {
  const action = useAction();
  const [variant, setVariant] = useState<Variant>(from?.variant ?? 'HOUSE');
  const first = from?.turn ?? sidesOf(variant)[0];
  const players = usePlayers(variant);
  async function start(value: (name: string) => string): Promise<void> {
    const player = (side: Side) => ({
      name: value(`${side}-name`) || null,
      person: value(`${side}-name-person`) || null,
      ...computerIn(value(`${side}-bot`)),
    });
    await action.act(async () => {
      const { createMatch } = await mutate(CreateMatchDocument, {
        variant: from?.variant ?? (value('variant') as Variant),
        fen: from?.fen,
        black: player('BLACK'),
        white: player('WHITE'),
        clock: clockIn(value('clock')),
      });
      // Against the computer there is one side to take. Two people say on the board's page who sits where.
      const [only, second] = sidesOf(variant).filter((side) => !isComputer(player(side)));
      await leaveTo(matchLink(createMatch.id, second ? undefined : only));
    });
  }
  return (
    <Form onSend={start}>
      <div class="fields">
        {!from && (
          <Choice
            label={t.variant}
            name="variant"
            options={variantOptions}
            onChange={(value) => setVariant(value as Variant)}
          />
        )}
        <ClockChoice />
      </div>
      {runs(server) ? (
        sidesOf(variant).map((side) => (
          <div key={side} class="fields from-top">
            <NameField label={t.nameOf(t.sides[side])} name={`${side}-name`} maxLength={60} server={server} />
            <Choice label={t.playerOf(t.sides[side])} name={`${side}-bot`} options={players} />
          </div>
        ))
      ) : (
        <>
          <input type="hidden" name={`${first}-name-person`} value={server.person?.id} />
          <Choice
            label={t.playerOf(t.sides[opponent(first)])}
            name={`${opponent(first)}-bot`}
            options={players.slice(1)}
          />
        </>
      )}
      <button class="primary">{t.play}</button>
      <Refused action={action} wording={wording} />
    </Form>
  );
}
