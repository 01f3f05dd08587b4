import { useEffect, useState } from 'preact/hooks';
import { longestName } from '#contract/names.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import { stored } from '#web/browser/storage.ts';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Field, Form } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { matched } from './bowler-form.tsx';
import { closeAfter, type Desk } from './desk.ts';
import { k, wording } from '../words.ts';

/** The bowlers whose names only stand in, and whom this caller may name. */
export const unnamedOn = ({ players }: LaneBoardFragment, server: Server) =>
  players.filter(({ unnamed, nameLocked }) => unnamed && (!nameLocked || runs(server)));

/** The last party whose names this device was asked for, so that a reload does not ask again. */
const asked = (party?: string) => stored('localStorage', 'placar.asked-names', party);

/** Whether the form opens by itself: once, before the first ball, and not for staff, who know no names. */
export const asksNames = (board: LaneBoardFragment, server: Server) =>
  unnamedOn(board, server).length > 0 &&
  !board.lastBall &&
  board.gameNumber === 1 &&
  (server.open || !runs(server)) &&
  asked() !== board.id;

interface Entry {
  /** Whose field it was typed in. */
  readonly field: string;
  readonly name: string;
  /** The lane has that name already, as when two phones type the same party. */
  readonly known: boolean;
  /** Who gets it. */
  readonly bowler: SheetFragment | undefined;
}

/**
 * Two phones tend to type their owners into the first field. So a name whose bowler has been named meanwhile goes to the
 * next one who is free, and never over another phone's.
 */
function entriesOf(typed: Readonly<Record<string, string>>, desk: Desk): Entry[] {
  const unnamed = unnamedOn(desk.board, desk.server);
  const entries = Object.entries(typed)
    .filter(([, name]) => name)
    .map(([field, name]) => {
      const known = desk.board.players.some((each) => matched(each.name) === matched(name));
      return { field, name, known, bowler: known ? undefined : unnamed.find(({ id }) => id === field) };
    });
  const free = unnamed.filter((each) => !entries.some(({ bowler }) => bowler === each));
  return entries.map((entry) => (entry.known || entry.bowler ? entry : { ...entry, bowler: free.shift() }));
}

/** One field for each bowler whom the desk seated without a name. */
export function NamesDialog(desk: Desk) {
  const { board, server, action, calls } = desk;
  const unnamed = unnamedOn(board, server);
  const [fields] = useState(unnamed);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const entries = entriesOf(typed, desk);
  const fresh = entries.filter(({ known }) => !known);
  const onClose = () => {
    asked(board.id);
    desk.onClose();
  };
  const needless = unnamed.length === 0 && fresh.length === 0 && !action.busy;
  useEffect(() => {
    if (needless) onClose();
  }, [needless]);

  function save(): void {
    const twin = fresh.find(({ name }, at) =>
      fresh.slice(0, at).some((each) => matched(each.name) === matched(name)),
    );
    const homeless = fresh.find(({ bowler }) => !bowler);
    const names = fresh.flatMap(({ bowler, name }) => (bowler ? [{ bowler, name }] : []));
    if (twin) action.refuse(ownRefusal(k.nameTwice(twin.name)));
    else if (homeless) action.refuse(ownRefusal(k.nobodyToName(homeless.name)));
    else if (names.length === 0) onClose();
    else void closeAfter({ ...desk, onClose }, calls.name(names));
  }

  function hintOn({ field, name, known, bowler }: Entry, now: SheetFragment | undefined) {
    if (known) return matched(now?.name ?? '') !== matched(name) && wording['name-taken']({ name });
    return now && bowler?.id !== field && k.namedElsewhere(now.name, name, bowler?.name);
  }

  return (
    <CallDialog title={k.who} {...desk} onClose={onClose}>
      <p class="muted">{k.namesHint}</p>
      <Form onSend={save}>
        {fields.map(({ id, name: label }) => {
          const now = board.players.find((each) => each.id === id);
          const entry = entries.find(({ field }) => field === id);
          const named = !(id in typed) && !unnamed.some((each) => each.id === id);
          return (
            <div key={id} class="named">
              <Field
                label={label}
                maxLength={longestName}
                autocapitalize="words"
                readOnly={named}
                defaultValue={named ? now?.name : ''}
                onInput={({ currentTarget }) => setTyped({ ...typed, [id]: currentTarget.value.trim() })}
                onKeyDown={toNextField}
              />
              <p class="hint" aria-live="polite">
                {entry && hintOn(entry, now)}
              </p>
            </div>
          );
        })}
        <LookAlikes
          names={fresh.map(({ name }) => name)}
          known={board.players.flatMap(({ name, unnamed }) => (unnamed ? [] : [name]))}
        />
        <div class="buttons">
          <button type="button" onClick={onClose}>
            {k.later}
          </button>
          <button class="primary">{k.saveNames}</button>
        </div>
      </Form>
    </CallDialog>
  );
}

/** Enter goes on to the next name. In the last field, or an empty one, it saves. */
function toNextField(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const field = event.currentTarget;
  const all = Array.from(field.form?.querySelectorAll('input') ?? []);
  const next = all.slice(all.indexOf(field) + 1).find(({ readOnly }) => !readOnly);
  if (event.key !== 'Enter' || !next || !field.value) return;
  event.preventDefault();
  next.focus();
}
