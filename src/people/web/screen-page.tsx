import { useEffect } from 'preact/hooks';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { ScreenDocument } from '#web/generated/graphql.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import './people.css';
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
      {screen === null && (
        <section class="card">
          <p role="alert">{p.noScreen}</p>
          <Form onSend={(value) => location.replace(linkTo(pathTo(pages.screen, value('code'))))}>
            <Field label={p.screenCode} name="code" required pattern=" *[A-Za-z0-9]+ *" defaultValue={code} />
            <button class="primary">{common.enter}</button>
          </Form>
        </section>
      )}
    </Page>
  );
}
