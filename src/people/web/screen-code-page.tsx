import { pathTo } from '#contract/page-path.ts';
import { useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { common } from '#web/words.ts';
import { pages } from '../pages.ts';
import './people.css';
import { p } from './words.ts';

/** Also takes the whole address, and a code with spaces in it. */
const codeIn = (text: string) => text.replace(/^.*\/(?=.)/, '').replace(/[^a-z\d]/gi, '');

export function CodeForm({ code }: { code?: string }) {
  const open = (text: string) => location.assign(linkTo(pathTo(pages.screen, codeIn(text))));
  return (
    <Form onSend={(value) => open(value('code'))}>
      <Field
        label={p.screenCode}
        name="code"
        required
        pattern=".*[A-Za-z0-9].*"
        autocapitalize="none"
        defaultValue={code}
      />
      <button class="primary">{common.enter}</button>
    </Form>
  );
}

export default function ScreenCodePage() {
  const { server, stale } = useServer();
  // A private server tells a TV with no token nothing, and the form needs nothing.
  return (
    <Page title={common.tv} class="join" source={{ stale, refusal: undefined }}>
      <section class="card">
        <p>{server?.open ? p.noCodeNeeded : p.whereIsCode}</p>
        {!server?.open && <CodeForm />}
      </section>
    </Page>
  );
}
