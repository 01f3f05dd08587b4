import { useState } from 'preact/hooks';
import { useQuery, type Action } from '../../client/hooks.ts';
import { mutate } from '../../client/operations.ts';
import type { Server } from '../../client/rights.ts';
import {
  GiveGameDocument,
  PersonDocument,
  VoidGameDocument,
  type RecentGamesFragment,
} from '../../generated/graphql.ts';
import { PersonDialog } from '../../people/person-dialog.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { b, moment } from './words.ts';

export type Game = RecentGamesFragment['nodes'][number];

interface Props {
  readonly game: Game;
  readonly server: Server;
  readonly action: Action;
  readonly onClose: () => void;
}

/** What the desk can do to a finished game: say whose it is, or void it. */
export function GameDialog({ game: { id, bowler, finishedAt, voided }, server, action, onClose }: Props) {
  const [voiding, setVoiding] = useState(false);
  const owner = useQuery(PersonDocument, { id: bowler.person ?? '' }).data?.person;
  const which = b.game(bowler.total, moment.format(new Date(finishedAt)));
  const give = (person: string | null) => mutate(GiveGameDocument, { id, person });
  if (voiding)
    return (
      <Confirm
        title={b.void}
        text={`${which} ${b.voidSure}`}
        onYes={() => void action.act(() => mutate(VoidGameDocument, { id }))}
        onClose={onClose}
      />
    );
  const whose = owner
    ? b.whose([owner.name, owner.note].filter(Boolean).join(', '))
    : bowler.person
      ? ''
      : b.nobodys;
  return (
    <PersonDialog title={b.give} text={`${which} ${whose}`} call={give} {...{ server, action, onClose }}>
      <div class="buttons">
        {bowler.person && (
          <button onClick={() => void action.act(() => give(null)).then((done) => done && onClose())}>
            {b.takeBack}
          </button>
        )}
        {!voided && (
          <button class="danger" onClick={() => setVoiding(true)}>
            {b.void}
          </button>
        )}
      </div>
    </PersonDialog>
  );
}
