import { useQuery } from '../../client/hooks.ts';
import { PersonBowlingDocument } from '../../generated/graphql.ts';
import type { SectionProps } from '../../people/person-tools.tsx';
import { usePaging } from '../../ui/paging.tsx';
import { t } from '../words.ts';
import { Record } from './record.tsx';
import { b } from './words.ts';

export function PersonBowling({ person: { id }, server, action, again }: SectionProps) {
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
