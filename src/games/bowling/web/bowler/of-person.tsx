import { useQuery } from '#web/browser/hooks.ts';
import { isMe, runs } from '#web/browser/rights.ts';
import { DisownedGamesDocument, PersonBowlingDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { usePaging } from '#web/ui/paging.tsx';
import { PersonLeagues } from '../league/of-person.tsx';
import { Games, Record } from './record.tsx';
import { b, t } from '../words.ts';

export default function PersonBowling(props: SectionProps) {
  return (
    <>
      <PersonLeagues {...props} />
      <OwnGames {...props} />
      {(runs(props.server) || isMe(props.server, props.person.id)) && <Disowned {...props} />}
    </>
  );
}

function Disowned({ person: { id }, server, action, again }: SectionProps) {
  const { after, buttons } = usePaging();
  const games = useQuery(DisownedGamesDocument, { id, after }, again).data?.person?.bowlingGames;
  if (!games || (games.nodes.length === 0 && !after)) return null;
  return (
    <div class="record">
      <section class="card recent">
        <h2>{b.disownedGames}</h2>
        <Games games={games.nodes} {...{ server, action }} />
        {buttons(games.pageInfo)}
      </section>
    </div>
  );
}

function OwnGames({ person: { id }, server, action, again }: SectionProps) {
  const { after, buttons } = usePaging();
  const data = useQuery(PersonBowlingDocument, { id, after }, again).data?.person;
  if (!data) return null;
  if (data.plotted.nodes.length === 0)
    return (
      <section class="card">
        <h2>{t.bowling}</h2>
        <p class="muted">{b.noneYet}</p>
      </section>
    );
  return <Record {...{ data, server, action }} none={b.noneYet} paging={buttons(data.recent.pageInfo)} />;
}
