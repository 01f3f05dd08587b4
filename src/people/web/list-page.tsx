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
import { EraseDialog } from './erase-dialog.tsx';
import { personPath } from './paths.ts';
import './people.css';
import { common } from '#web/words.ts';
import { about, p, wording } from './words.ts';

const pageSize = 20;

export default function PeoplePage() {
  // The history entry keeps the search, for the way back from a person's page.
  const [search, setSearch] = useState((history.state as { search?: string } | null)?.search ?? '');
  const { after, buttons } = usePaging(search);
  const { data, ...source } = useQuery(PeopleDocument, { search, first: pageSize, after }, useTick(10_000));
  const { server } = useServer(source.stale);
  const action = useAction();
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
        <ul class="rows">
          {people?.map((person) => (
            <li key={person.id}>
              <a class="stacked" href={linkTo(personPath(person.id))}>
                <strong class="wrap">{person.name}</strong>
                <span class="clip muted">{about(person)}</span>
              </a>
            </li>
          ))}
        </ul>
        {buttons(data?.people.pageInfo)}
      </section>
      <div class="aside">
        {runs(server) && <NewPerson action={action} />}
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
  const [name, setName] = useState('');
  const found =
    useQuery(PeopleDocument, { search: name, first: pageSize, after: null }).data?.people.nodes ?? [];
  const namesakes = found.filter(
    (each) => each.name.localeCompare(name, undefined, { sensitivity: 'base' }) === 0,
  );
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
        <Field
          label={common.name}
          name="name"
          required
          pattern=".*\S.*"
          onInput={({ currentTarget }) => setName(currentTarget.value.trim().slice(0, longestName))}
        />
        {namesakes.length > 0 && <p role="status">{p.namesakes(namesakes.length)}</p>}
        <Field label={p.note} name="note" />
        <button class="primary">{p.add}</button>
      </Form>
    </section>
  );
}
