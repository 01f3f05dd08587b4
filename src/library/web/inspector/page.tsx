import { useQuery, useServer } from '#web/browser/hooks.ts';
import { InspectedRulesDocument } from '#web/generated/graphql.ts';
import MissingPage from '#web/navigation/missing-page.tsx';
import '#web/styles/office.css';
import { KeyForm } from '#web/ui/key-form.tsx';
import { Page } from '#web/ui/page.tsx';
import { g } from '../words.ts';
import './inspector.css';
import { OneGame } from './one-game.tsx';
import { StoredGames } from './stored-games.tsx';
import { w } from './words.ts';

export default function InspectorPage({ id: name }: { id: string }) {
  const game = name.toLowerCase();
  const { server } = useServer();
  const { data, ...source } = useQuery(InspectedRulesDocument, { game });
  const id = new URLSearchParams(location.search).get('id');
  if (source.refusal?.details.reason === 'not-loaded') return <MissingPage />;
  if (data && id) return <OneGame {...{ game, id }} rules={data.inspectGame} />;
  if (data) return <StoredGames {...{ game, server }} rules={data.inspectGame} />;
  return (
    <Page
      title={`${g.inspector} · ${game}`}
      source={source}
      wording={w.refusals}
      wayOn={source.refusal?.code === 'FORBIDDEN' && <KeyForm />}
    >
      {null}
    </Page>
  );
}
