import { useState } from 'preact/hooks';
import { useAction, useQuery, useTick } from '../client/hooks.ts';
import { leaveTo } from '../client/leave.ts';
import { mutate } from '../client/operations.ts';
import { explain } from '../client/refusals.ts';
import { runs, type Server } from '../client/rights.ts';
import { CreateMatchDocument, MatchesInPlayDocument, type Side, type Variant } from '../generated/graphql.ts';
import { NameField } from '../people/name-field.tsx';
import { Choice, Form } from '../ui/form.tsx';
import { Refused } from '../ui/page.tsx';
import { MatchLinks } from './match-links.tsx';
import { PdnImport } from './pdn-import.tsx';
import { wording } from './refusals.ts';
import { matchLink, opponent } from './sides.ts';
import { sidesOf } from './variants.ts';
import { t, variantOptions } from './words.ts';

const firstShown = 4;
const mostShown = 200;

const players = [
  ['', t.person] as const,
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((level) => [level, t.computer(level)] as const),
];

/** Minutes for each side, and seconds more for each move. */
const timeControls = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 30],
  [90, 30],
] as const;
const clocks = [
  ['', t.noClock] as const,
  ...timeControls.map(([minutes, seconds], index) => [index, `${minutes} min + ${seconds} s`] as const),
];

function NewMatch({ server }: { server: Server }) {
  const action = useAction();
  const [variant, setVariant] = useState<Variant>('HOUSE');
  const [first] = sidesOf(variant);
  async function start(value: (name: string) => string): Promise<void> {
    const player = (side: Side) => ({
      name: value(`${side}-name`) || null,
      person: value(`${side}-name-person`) || null,
      bot: Number(value(`${side}-bot`)) || null,
    });
    const control = value('clock') ? timeControls[Number(value('clock'))] : undefined;
    await action.act(async () => {
      const { createMatch } = await mutate(CreateMatchDocument, {
        variant: value('variant') as Variant,
        black: player('BLACK'),
        white: player('WHITE'),
        clock: control && { initialSeconds: 60 * control[0], incrementSeconds: control[1] },
      });
      // Against the computer there is one side to take. Two people say on the board's page who sits where.
      const [only, second] = sidesOf(variant).filter((side) => !player(side).bot);
      await leaveTo(matchLink(createMatch.id, second ? undefined : only));
    });
  }
  return (
    <Form onSend={start}>
      <div class="fields">
        <Choice
          label={t.variant}
          name="variant"
          options={variantOptions}
          onChange={(value) => setVariant(value as Variant)}
        />
        <Choice label={t.clock} name="clock" options={clocks} />
      </div>
      {runs(server) ? (
        sidesOf(variant).map((side) => (
          <div key={side} class="fields sides">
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

export function CheckersPanel({ server }: { server: Server }) {
  const [first, setFirst] = useState(firstShown);
  const { data, refusal } = useQuery(MatchesInPlayDocument, { first }, useTick(5000));
  const [importing, setImporting] = useState(false);
  const matches = data?.matches.nodes;
  return (
    <section class="card">
      <h2>{t.checkers}</h2>
      {refusal && refusal.code !== 'FORBIDDEN' && <p class="muted">{explain(refusal)}</p>}
      {matches?.length === 0 && <p class="muted">{t.noMatches}</p>}
      <MatchLinks matches={matches ?? []} />
      {data?.matches.pageInfo.hasNextPage && first < mostShown && (
        <button onClick={() => setFirst(Math.min(mostShown, 4 * first))}>{t.more}</button>
      )}
      <h3>{t.newMatch}</h3>
      {runs(server) || server.person ? <NewMatch server={server} /> : <p class="muted">{t.deskStarts}</p>}
      {runs(server) && <button onClick={() => setImporting(true)}>{t.importPdn}</button>}
      {importing && <PdnImport onClose={() => setImporting(false)} />}
    </section>
  );
}
