import { useState } from 'preact/hooks';
import { longestName } from '#contract/names.ts';
import { useAction, useQuery, useServer, useTick, type Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate } from '#web/browser/placar.ts';
import { operates, runs } from '#web/browser/rights.ts';
import { CreatePersonDocument, PeopleDocument } from '#web/generated/graphql.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { EraseDialog } from './records/erase-dialog.tsx';
import { personPath } from './paths.ts';
import './people.css';
import { PersonName } from './records/person-name.tsx';
import { PersonRows } from './records/person-rows.tsx';
import { RemovedPeople } from './records/removed-people.tsx';
import { p, wording } from './words.ts';

const pageSize = 20;

export default function PeoplePage() {
  // The history entry keeps the search, for the way back from a person's page.
  const [search, setSearch] = useState((history.state as { search?: string } | null)?.search ?? '');
  const { after, buttons } = usePaging(search);
  const action = useAction();
  const again = `${useTick(10_000)} ${String(action.busy)}`;
  const { data, ...source } = useQuery(PeopleDocument, { search, first: pageSize, after }, again);
  const { server } = useServer(source.stale);
  const [erasing, setErasing] = useState<string>();
  const people = data?.people.nodes;
  function find(text: string): void {
    history.replaceState({ search: text }, '');
    setSearch(text);
  }
  return (
    <Page title={p.people} class="people" {...{ source, action, wording }}>
      <section class="card">
        <Field
          label={p.find}
          type="search"
          maxLength={longestName}
          value={search}
          onInput={({ currentTarget }) => find(currentTarget.value)}
        />
        {people?.length === 0 && <p class="muted">{search.trim() ? p.nobodyFound : p.nobodyYet}</p>}
        <PersonRows people={people ?? []} />
        {buttons(data?.people.pageInfo)}
      </section>
      <div class="aside">
        {runs(server) && <NewPerson action={action} />}
        {server && <RemovedPeople {...{ server, action, again }} />}
        {operates(server) && (
          <section class="card">
            <h2>{p.eraseName}</h2>
            <p class="muted">{p.eraseNameHint}</p>
            <Form class="inline" onSend={(value) => setErasing(value('name'))}>
              <Field label={p.nameToErase} name="name" required pattern=".*\S.*" />
              <button>{p.look}</button>
            </Form>
          </section>
        )}
      </div>
      {erasing && <EraseDialog name={erasing} action={action} onClose={() => setErasing(undefined)} />}
    </Page>
  );
}

function NewPerson({ action }: { action: Action }) {
  const create = (value: (name: string) => string, form: HTMLFormElement) =>
    action.act(async () => {
      const { createPerson } = await mutate(CreatePersonDocument, {
        name: value('name'),
        note: value('note') || null,
      });
      form.reset();
      await leaveTo(linkTo(personPath(createPerson.id)));
    });
  return (
    <section class="card">
      <h2>{p.newPerson}</h2>
      <Form onSend={create}>
        <PersonName />
        <Field label={p.note} name="note" />
        <button class="primary">{p.add}</button>
      </Form>
    </section>
  );
}
