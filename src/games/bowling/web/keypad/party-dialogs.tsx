import { useState } from 'preact/hooks';
import { isMe, readsHistory, runs } from '#web/browser/rights.ts';
import type { BowlerInput } from '#web/generated/graphql.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { onlyEdited } from '#web/ui/edits.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Choice, Field, Form, Tick } from '#web/ui/form.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { laneKey, useLanes } from '../live-lanes.ts';
import { PairFields } from '../pair-fields.tsx';
import { bowlerPath } from '../paths.ts';
import { BowlerForm } from './bowler-form.tsx';
import { closeAfter, type Desk, type ForBowler } from './desk.ts';
import { common } from '#web/words.ts';
import { k, t } from '../words.ts';

export function AddBowler(desk: Desk) {
  return (
    <CallDialog title={t.addBowler} {...desk}>
      <BowlerForm server={desk.server} onSend={(bowler) => closeAfter(desk, desk.calls.add(bowler))}>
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
        onYes={() => void (last ? calls.clear(board.version) : calls.remove(bowler))}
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
      <BowlerForm bowler={bowler} server={server} onSend={save}>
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

export function MovePair(desk: Desk) {
  return (
    <CallDialog title={k.move} {...desk}>
      <Form onSend={(value) => closeAfter(desk, desk.calls.transfer(value('to'), value('toSecond')))}>
        <PairFields />
        <button class="primary">{k.move}</button>
      </Form>
    </CallDialog>
  );
}

export function MoveLane(desk: Desk) {
  const { venue } = desk;
  const { lanes } = useLanes(venue);
  const others = lanes?.filter(({ alley }) => laneKey(alley) !== laneKey(desk.board.alley));
  const free = others?.filter(({ scoreboard }) => !scoreboard).map(({ alley }) => [alley, alley] as const);
  // A lane that is taken while it is chosen stays in the list, or the choice would jump to another. The call is then refused.
  const [offered, offer] = useState(free);
  if (free && free.length > 0 && !offered?.length) offer(free);
  return (
    <CallDialog title={k.move} {...desk}>
      {venue.length > 0 && !offered?.length ? (
        free && <p>{k.noneFree}</p>
      ) : (
        <Form onSend={(value) => closeAfter(desk, desk.calls.transfer(value('to')))}>
          {offered?.length ? (
            <Choice label={k.moveTo} name="to" options={offered} />
          ) : (
            <Field label={k.moveTo} name="to" required pattern="[\w\-]{1,64}" />
          )}
          <button class="primary">{k.move}</button>
        </Form>
      )}
    </CallDialog>
  );
}
