import { download } from '#web/browser/download.ts';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { separator } from '#web/browser/language.ts';
import { BowlerHistoryDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { Record } from './record.tsx';
import { b } from '../words.ts';

const refreshMs = 15_000;

function downloadGames(name: string): Promise<void> {
  const parameters = new URLSearchParams({ name, separator });
  return download(`/bowling/games.csv?${parameters}`, `${name}.csv`);
}

export default function BowlerPage({ id: name }: { id: string }) {
  const action = useAction();
  const { after, buttons } = usePaging();
  const again = `${useTick(refreshMs)} ${String(action.busy)}`;
  const { data, ...source } = useQuery(BowlerHistoryDocument, { name, after }, again);
  const { server } = useServer(source.stale);
  return (
    <Page
      title={data?.bowlerStats?.name ?? name}
      class="bowler-page"
      source={source}
      action={action}
      bar={
        Boolean(data?.plotted.nodes.length) && (
          <button onClick={() => void action.act(() => downloadGames(name))}>{b.csv}</button>
        )
      }
    >
      {data && <Record {...{ data, server, action }} none={b.none} paging={buttons(data.recent.pageInfo)} />}
    </Page>
  );
}
