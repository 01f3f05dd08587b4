import { useState } from 'preact/hooks';
import { useQuery } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { isMe, runs, type Server } from '#web/browser/rights.ts';
import {
  DisownGameDocument,
  GiveGameDocument,
  PersonDocument,
  VoidGameDocument,
  type RecentGamesFragment,
} from '#web/generated/graphql.ts';
import { PersonDialog } from '#people/web/person-dialog.tsx';
import { Confirm, Dialog } from '#web/ui/dialog.tsx';
import { closingAfter, type Calling } from '#web/ui/form-dialog.tsx';
import { Refused } from '#web/ui/page.tsx';
import { b, finishedRefusals } from '../words.ts';
import { briefMoment } from './formats.ts';

export type Game = RecentGamesFragment['nodes'][number];

interface Props extends Calling {
  readonly game: Game;
  readonly server: Server;
}

/** A person can disown a finished game. The desk can also say whose it is, or void it. */
export function GameDialog({ game, server, action, onClose }: Props) {
  const { id, bowler, finishedAt, voided, disowned } = game;
  const [voiding, setVoiding] = useState(false);
  const owner = useQuery(PersonDocument, { id: bowler.person ?? '' }).data?.person;
  const which = b.game(bowler.total, briefMoment.format(new Date(finishedAt)));
  const give = (person: string | null) => mutate(GiveGameDocument, { id, person });
  const setDisowned = (to: boolean) => () => mutate(DisownGameDocument, { id, disowned: to });
  const setVoided = (to: boolean) => () => mutate(VoidGameDocument, { id, voided: to });
  async function giveBack(): Promise<void> {
    await give(bowler.person ?? null);
    if (disowned) await setDisowned(true)();
  }
  const once = closingAfter(action, onClose);
  const disown = bowler.person && (
    <button onClick={once(setDisowned(!disowned), { undo: setDisowned(disowned) })}>
      {disowned ? b.reclaim : isMe(server, bowler.person) ? b.notMine : b.notTheirs}
    </button>
  );
  if (!runs(server))
    return (
      <Dialog title={b.whoBowled} onClose={onClose}>
        <p>{`${which} ${disowned ? b.nobodysNow : b.disownHint}`}</p>
        <Refused action={action} />
        {disown}
      </Dialog>
    );
  if (voiding)
    return (
      <Confirm
        title={b.void}
        text={`${which} ${b.voidSure}`}
        onYes={() => void action.save(setVoided(true), { undo: setVoided(false) })}
        onClose={onClose}
      />
    );
  const whose = owner
    ? b.whose([owner.name, owner.note].filter(Boolean).join(', '))
    : bowler.person
      ? ''
      : b.nobodys;
  return (
    <PersonDialog
      title={b.give}
      text={`${which} ${disowned ? b.nobodysNow : whose}`}
      call={give}
      saved={{ undo: giveBack }}
      wording={finishedRefusals}
      {...{ server, action, onClose }}
    >
      <div class="buttons">
        {disown}
        {bowler.person && <button onClick={once(() => give(null), { undo: giveBack })}>{b.takeBack}</button>}
        {voided ? (
          <button onClick={once(setVoided(false), { undo: setVoided(true) })}>{b.unvoid}</button>
        ) : (
          <button class="danger" onClick={() => setVoiding(true)}>
            {b.void}
          </button>
        )}
      </div>
    </PersonDialog>
  );
}
