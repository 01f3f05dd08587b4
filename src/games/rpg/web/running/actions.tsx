import { runs, type Server } from '#web/browser/rights.ts';
import type { Action } from '#web/browser/hooks.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { common } from '#web/words.ts';
import type { Arena } from '../changes.ts';
import type { Deeds } from '../deeds.ts';
import { GuildDialog, LeaveDialog, RenameDialog } from '../dialogs.tsx';
import { isCharacter, type Entity } from '../entities.ts';
import type { FieldOfPlay } from '../live.ts';
import { namesOf, someOf } from '../names.ts';
import { RespawnButton } from '../play/status.tsx';
import { g, t, wording } from '../words.ts';
import { EntryDialog } from './entry-dialog.tsx';
import { RestoreDialog } from './restore-dialog.tsx';
import { RulesDialog } from './rules-dialog.tsx';

interface Props {
  readonly id: string;
  readonly field: FieldOfPlay;
  readonly action: Action;
  readonly deeds: Deeds;
}

/** What can be done to one character or thing. Give it that one's id as its key, so that no question comes to mean another. */
export function EntityActions({
  id,
  field,
  action,
  deeds,
  entity,
  whole,
}: Props & { entity: Entity; whole: boolean }) {
  const [dialog, open] = useDialog(action, wording, field);
  const character = isCharacter(entity) ? entity : undefined;
  const alive = entity.health > 0;
  const foundGuild = () =>
    open((calling, { colours }) => <GuildDialog {...calling} deeds={deeds} others={[...colours.keys()]} />);
  const rename = () =>
    open((calling, { entities }) => <RenameDialog {...calling} {...{ entity, entities }} arena={id} />);
  const remove = () =>
    open(({ onClose }) => (
      <Confirm
        title={t.remove}
        text={t.removing(entity.name)}
        onYes={() => void deeds.remove(entity)}
        onClose={onClose}
      />
    ));
  return (
    <>
      <div class="buttons">
        {character?.respawnAt && <RespawnButton me={character} deeds={deeds} />}
        {character && alive && <button onClick={foundGuild}>{t.newGuild}</button>}
        {whole && character && alive && <button onClick={() => void deeds.levelUp()}>{t.levelUp}</button>}
        {whole && character && (
          <button disabled={character.level === 1} onClick={() => void deeds.levelDown()}>
            {t.levelDown}
          </button>
        )}
        <button onClick={rename}>{t.rename}</button>
        {whole ? (
          <button class="danger" onClick={remove}>
            {t.remove}
          </button>
        ) : (
          <button
            class="danger"
            onClick={() => open((calling) => <LeaveDialog {...calling} deeds={deeds} name={entity.name} />)}
          >
            {g.leave}
          </button>
        )}
      </div>
      {dialog}
    </>
  );
}

/** What can be done to the whole arena. */
export function ArenaActions({
  id,
  field,
  action,
  deeds,
  arena,
  server,
}: Props & { arena: Arena; server: Server }) {
  const { entities } = field;
  const [dialog, open] = useDialog(action, wording, field);
  const setRules = () => open((calling, now) => <RulesDialog {...calling} arena={id} rules={now.rules} />);
  const letIn = () =>
    open((calling, now) => <EntryDialog {...calling} arena={id} rules={now.rules} server={server} />);
  const endRound = () =>
    open(({ onClose }) => (
      <Confirm
        title={t.newRound}
        text={t.newRoundSure}
        onYes={() => void deeds.newRound(arena.round)}
        onClose={onClose}
      />
    ));
  const empty = () =>
    open(({ onClose }, now) => (
      <Confirm
        title={t.emptyIt}
        text={t.emptying(someOf(namesOf(now.entities), t.andMore))}
        onYes={() => void deeds.clear()}
        onClose={onClose}
      />
    ));
  const restore = () => open((calling) => <RestoreDialog {...calling} arena={id} deeds={deeds} />);
  return (
    <>
      <div class="buttons running">
        {runs(server) && <button onClick={setRules}>{t.rules}</button>}
        {runs(server) && <button onClick={letIn}>{t.entryCode}</button>}
        <button disabled={entities.length === 0} onClick={endRound}>
          {t.newRound}
        </button>
        <button disabled={entities.length === 0} onClick={empty}>
          {t.emptyIt}
        </button>
        <button onClick={restore}>{common.restore}</button>
      </div>
      {dialog}
    </>
  );
}
