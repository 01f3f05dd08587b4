import { useState } from 'preact/hooks';
import { isMe, readsHistory, runs } from '#web/browser/rights.ts';
import type { BowlerInput } from '#web/generated/graphql.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { onlyEdited } from '#web/ui/edits.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Choice, Tick } from '#web/ui/form.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { bowlerPath } from '../paths.ts';
import { BowlerForm } from './bowler-form.tsx';
import { closeAfter, type Desk, type ForBowler } from './desk.ts';
import { isPartyLink } from './rights.ts';
import { common } from '#web/words.ts';
import { k, t } from '../words.ts';

export function AddBowler(desk: Desk) {
  return (
    <CallDialog title={t.addBowler} {...desk}>
      <BowlerForm
        server={desk.server}
        others={desk.board.players}
        onSend={(bowler) => closeAfter(desk, desk.calls.add(bowler))}
      >
        <button class="primary">{t.addBowler}</button>
      </BowlerForm>
    </CallDialog>
  );
}

export function EditBowler(desk: ForBowler) {
  const { board, bowler, server, calls } = desk;
  const place = board.players.indexOf(bowler) + 1;
  const [removing, setRemoving] = useState(false);
  if (removing) {
    const last = board.players.length === 1;
    return (
      <Confirm
        title={k.remove(bowler.name)}
        text={last ? `${k.removeLast} ${k.clearSure}` : k.removeSure}
        onYes={() => void (last ? calls.clear(board.version, !isPartyLink(server)) : calls.remove(bowler))}
        onClose={desk.onClose}
      />
    );
  }
  // Where there is no key, everyone could unlock it again.
  const locks = runs(server) && !server.open;
  function save(input: BowlerInput, value: (name: string) => string, form: HTMLFormElement): void {
    const all = { ...input, nameLocked: value('nameLocked') !== '', place: Number(value('place')) };
    const changes = onlyEdited(form, all, { person: /^name-person$/ });
    const kept = changes.name && value('samePerson') && { person: input.person };
    void closeAfter(desk, calls.update(bowler, { ...changes, ...kept }));
  }
  const places = board.players.map((_, index) => [index + 1, String(index + 1)] as const);
  return (
    <CallDialog title={k.edit} {...desk}>
      <BowlerForm
        bowler={bowler}
        server={server}
        others={board.players.filter((each) => each !== bowler)}
        onSend={save}
      >
        {locks && <Tick label={k.lock} name="nameLocked" defaultChecked={bowler.nameLocked} />}
        <Choice label={k.place} name="place" options={places} initial={place} />
        <button class="primary">{common.save}</button>
      </BowlerForm>
      <div class="buttons">
        {(readsHistory(server) || isMe(server, bowler.person)) && (
          <LinkButton to={bowlerPath(bowler)}>{k.statistics}</LinkButton>
        )}
        <button class="danger" onClick={() => setRemoving(true)}>
          <span class="clip">{k.remove(bowler.name)}</span>
        </button>
      </div>
    </CallDialog>
  );
}

/** Lets the holder of a personal link say which of the party's guests they are. */
export function ThisIsMe(desk: Desk) {
  const { board, server, calls } = desk;
  const me = server.person;
  if (!me) return null;
  return (
    <CallDialog title={k.thisIsMe} {...desk}>
      <p class="wrap">{k.whichIsMe(me.name)}</p>
      <div class="buttons">
        {board.players
          .filter(({ person }) => !person)
          .map((bowler) => (
            <button key={bowler.id} onClick={() => void closeAfter(desk, calls.claim(bowler, me))}>
              <span class="clip">{bowler.name}</span>
            </button>
          ))}
      </div>
    </CallDialog>
  );
}
