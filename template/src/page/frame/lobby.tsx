import type { ListedTable } from 'placar/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { table } from '../table.js';
import { words } from '../words.js';
import { Button } from './parts.js';
import { say } from './words.js';

type Where = { id?: string | null; unlisted?: boolean };

/** The tables that anyone may see. Without `onJoin`, they can only be watched. */
export function Tables({ onJoin }: { onJoin?: (id: string) => void }) {
  const [tables, setTables] = useState<readonly ListedTable[]>();
  useEffect(() => table.list(setTables), []);
  return (
    <section>
      <h2>{say.tables}</h2>
      {!tables?.length && <p>{tables ? say.noTables : say.loading}</p>}
      <ul class="tables">
        {tables?.map(({ id, seating: { status, sitters, max } }) => (
          <li key={id}>
            <span class="name">
              <b>{id}</b> {sitters.length}/{max} {sitters.map(({ name }) => name).join(', ')}
            </span>
            {onJoin && status === 'OPEN' ? (
              <Button label={`${say.join} ${id}`} onClick={() => onJoin(id)}>
                {say.join}
              </Button>
            ) : (
              <a href={`tv?table=${id}`} aria-label={`${say.watch} ${id}`}>
                {say.watch}
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A name, unless a personal link brings one, and the four ways to a seat. */
export function Lobby({ name, onName }: { name: string; onName: (name: string) => void }) {
  const { invited, person, busy } = table.now;
  const [code, setCode] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const join = (where: Where) =>
    !busy && (person ? table.join(where) : field.current?.reportValidity() && table.join({ name, ...where }));
  const joinOn = (where: Where) => (event: Event) => {
    event.preventDefault();
    join(where);
  };
  return (
    <>
      <p>{words.rules}</p>
      <form onSubmit={joinOn({ id: invited })}>
        {person ? (
          <p>{say.playingAs(person)}</p>
        ) : (
          <label>
            {say.yourName}
            <input
              ref={field}
              value={name}
              onInput={(event) => onName(event.currentTarget.value)}
              required
              pattern=".*\S.*"
              maxLength={60}
              autocomplete="nickname"
              autofocus
            />
          </label>
        )}
        <button class="main">{invited ? say.joinTable(invited) : say.quickMatch}</button>
      </form>
      <div class="row">
        {invited && <Button onClick={() => join({ id: null })}>{say.quickMatch}</Button>}
        <Button onClick={() => join({ unlisted: true })}>{say.forFriends}</Button>
      </div>
      <form class="row" onSubmit={joinOn({ id: code })}>
        <label>
          {say.code}
          <input
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
            required
            pattern=".*\S.*"
            autocapitalize="characters"
            autocomplete="off"
          />
        </label>
        <button>{say.join}</button>
      </form>
      <Tables onJoin={(id) => join({ id })} />
    </>
  );
}
