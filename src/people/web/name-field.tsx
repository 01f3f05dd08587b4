import type { InputHTMLAttributes } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { foldCase, longestName } from '#contract/names.ts';
import { query } from '#web/browser/placar.ts';
import { isMe, readsAll, runs, type Server } from '#web/browser/rights.ts';
import { PeopleOfferedDocument, PersonDocument, type SomeoneFragment } from '#web/generated/graphql.ts';
import './name-field.css';
import { about, p } from './words.ts';

const mostOffered = 20;

type Chosen = Pick<SomeoneFragment, 'id' | 'name'> & Partial<SomeoneFragment>;

interface Props extends Pick<InputHTMLAttributes, 'required' | 'pattern' | 'maxLength' | 'readOnly'> {
  readonly label: string;
  /** Of the text. The id of the chosen person is the field `<name>-person`. */
  readonly name: string;
  readonly server: Server | undefined;
  readonly initial?: { readonly name: string; readonly person?: string | null };
  /** Someone who is not to be offered. */
  readonly except?: string;
  /** Set where a person is looked for, and no game is to count for them. */
  readonly finds?: boolean;
}

const nobody = { search: '', people: [] as SomeoneFragment[], more: false };

/** The people whose names fit what has been typed, for a caller who may list them. Those with just that name come first. */
function useOffers(search: string) {
  const [found, setFound] = useState(nobody);
  useEffect(() => {
    let current = true;
    if (search)
      query(PeopleOfferedDocument, { search, first: mostOffered }).then(
        ({ peopleLike: like, people: { nodes, pageInfo } }) => {
          const people = [...like, ...nodes.filter(({ id }) => !like.some((each) => each.id === id))];
          if (current) setFound({ search, people, more: pageInfo.hasNextPage });
        },
        // A guest needs only a name.
        () => undefined,
      );
    return () => (current = false);
  }, [search]);
  return search && search.startsWith(found.search.slice(0, 1)) ? found : nobody;
}

const wordsOf = (text: string) =>
  foldCase(text)
    .split(/[\s.]+/)
    .filter(Boolean);

/** Whether the text is a short form of the name, or the name with more after it. */
function goesBy(name: string, text: string): boolean {
  const [own, typed] = [wordsOf(name), wordsOf(text)];
  const fits = (word: string) => own.some((each) => each.startsWith(word));
  return typed.length > 0 && typed.slice(0, own.length).every(fits);
}

/** A name, with registered people offered as it is typed. Nobody is chosen unasked, so any name is a guest's. */
export function NameField({ label, name, server, initial, except, finds, ...rest }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const stored = initial?.person ? { id: initial.person, name: initial.name } : undefined;
  const [chosen, choose] = useState<Chosen | undefined>(stored);
  const [edited, setEdited] = useState(false);
  const [search, setSearch] = useState('');
  /** What has been typed since someone was last chosen. */
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(-1);
  const { people, more } = useOffers(readsAll(server) && (initial ?? !chosen) ? search : '');
  const offers = people.filter((each) => each.id !== except && each.id !== chosen?.id);
  const me = server?.person;

  useEffect(() => {
    if (edited) return;
    const person = stored?.id;
    if (person !== chosen?.id) choose(stored);
    if (person && readsAll(server))
      query(PersonDocument, { id: person }).then(
        (found) => choose((now) => (now?.id === person ? { ...now, ...found.person, id: person } : now)),
        () => undefined,
      );
  }, [stored?.id]);

  useEffect(() => {
    const form = input.current?.form;
    const reset = () => {
      choose(undefined);
      setEdited(false);
      setTyped('');
      setSearch('');
    };
    form?.addEventListener('reset', reset);
    return () => form?.removeEventListener('reset', reset);
  }, []);

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function pick(person: Chosen | undefined): void {
    // What was typed to find them is no name. One that was there already stays.
    if (person && input.current && input.current.value.trim() !== initial?.name)
      input.current.value = person.name;
    setTyped('');
    choose(person);
    setEdited(true);
    setSearch('');
    setActive(-1);
    input.current?.focus();
  }

  function onInput(text: string): void {
    // A person may go by a shorter name, but one that is typed afresh is someone else's. A stored one may just be renamed.
    if ((finds ?? !initial) && chosen && !goesBy(chosen.name, text)) choose(undefined);
    setTyped(text.trim());
    setSearch(text.trim().slice(0, longestName));
    setActive(-1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (offers.length === 0) return;
    if (step) setActive(((active + 1 + step + offers.length + 1) % (offers.length + 1)) - 1);
    else if (event.key === 'Enter' && offers[active]) pick(offers[active]);
    else if (event.key === 'Escape') setSearch('');
    else return;
    event.preventDefault();
  }

  const described = [chosen?.name, chosen?.note].filter(Boolean).join(', ');
  const renamed = chosen && typed && typed !== initial?.name && !goesBy(chosen.name, typed);
  const combobox =
    readsAll(server) &&
    ({
      role: 'combobox',
      'aria-autocomplete': 'list',
      'aria-expanded': offers.length > 0,
      'aria-controls': id,
      'aria-activedescendant': offers[active] && `${id}-${active}`,
    } as const);
  return (
    <div class="name-field">
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          name={name}
          autocomplete="off"
          defaultValue={initial?.name}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={() => setSearch('')}
          {...combobox}
          {...rest}
        />
      </label>
      <input
        type="hidden"
        name={`${name}-person`}
        value={chosen?.id ?? ''}
        data-edited={edited || undefined}
      />
      <ul
        id={id}
        role="listbox"
        aria-label={p.people}
        hidden={offers.length === 0}
        // The field keeps the focus, or the list would close before a click or a scroll.
        onMouseDown={(event) => event.preventDefault()}
      >
        {offers.map((person, index) => (
          <li
            key={person.id}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => pick(person)}
          >
            <span class="wrap">{person.name}</span>
            <small class="clip muted">{about(person)}</small>
          </li>
        ))}
        {more && (
          <li role="option" aria-disabled aria-selected={false}>
            <small class="muted">{p.typeMore}</small>
          </li>
        )}
      </ul>
      {chosen && (
        <p class="chosen">
          <span class="clip">{finds ? `✓ ${described}` : p.registeredAs(described)}</span>
          {(runs(server) || isMe(server, chosen.id)) && (
            <button type="button" aria-label={p.notThem(chosen.name)} onClick={() => pick(undefined)}>
              ×
            </button>
          )}
        </p>
      )}
      {renamed && (
        <p class="hint wrap" role="status">
          {p.stillCounts(chosen.name)}
        </p>
      )}
      {!chosen && me && (
        <button type="button" onClick={() => pick(me)}>
          <span class="clip">{p.thisIsMe(me.name)}</span>
        </button>
      )}
    </div>
  );
}
