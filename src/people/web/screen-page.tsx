import { useEffect } from 'preact/hooks';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { ScreenDocument, ScreenEndDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import './people.css';
import { CodeForm } from './screen-code-page.tsx';
import { common } from '#web/words.ts';
import { p } from './words.ts';

/** Takes a TV from the short address that was typed on it to its page. */
export default function ScreenPage({ id: code }: { id: string }) {
  // Nobody is there to reload a TV that came on before the database did.
  const { data, ...source } = useQuery(ScreenDocument, { code }, useTick(10_000));
  const screen = data?.screen;
  useEffect(() => {
    if (!screen) return;
    const [path = '', search] = screen.page.split('?');
    location.replace(
      `${linkTo(path, Object.fromEntries(new URLSearchParams(search)))}#token=${screen.token}`,
    );
  }, [screen]);
  return (
    <Page title={common.tv} class="join" source={source}>
      {screen === null && <NoScreen code={code} />}
    </Page>
  );
}

function NoScreen({ code }: { code: string }) {
  const { data, refusal } = useQuery(ScreenEndDocument, { code });
  if (!data && !refusal) return null;
  const end = data?.screenEnd;
  return (
    <section class="card">
      <p role="alert">{end ? p.screenEnds[end] : p.noScreen}</p>
      <p class="muted">{p.whereIsCode}</p>
      <CodeForm code={end ? '' : code} />
    </section>
  );
}
