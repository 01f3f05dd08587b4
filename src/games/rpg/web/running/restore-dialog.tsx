import { useQuery } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { ArenaRestorableDocument } from '#web/generated/graphql.ts';
import { RestoreRow } from '#web/ui/deleted.tsx';
import { CallDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { common } from '#web/words.ts';
import { limits } from '../../arena/rules/limits.ts';
import type { Deeds } from '../deeds.ts';
import { namesOf, someOf } from '../names.ts';
import { t } from '../words.ts';

interface Props extends Calling {
  readonly arena: string;
  readonly deeds: Deeds;
}

/** All that can be brought back: the round before, what was emptied, and each one who was removed or left. */
export function RestoreDialog({ arena, deeds, ...calling }: Props) {
  const { data, refusal } = useQuery(ArenaRestorableDocument, { id: arena }, calling.action.refusal);
  const { round, cleared = [], removed = [] } = data?.arenaRestorable ?? {};
  const row = (key: string, title: string, about: string, call: () => Promise<unknown>) => (
    <RestoreRow
      key={key}
      name={title}
      about={about}
      onRestore={() => void call().then((done) => done && calling.onClose())}
    />
  );
  const rows = [
    ...(round ? [row('round', t.round(round), t.roundKept, () => deeds.takeBackRound(round + 1))] : []),
    ...(cleared.length > 0
      ? [row('all', t.allCleared, someOf(namesOf(cleared), t.andMore), deeds.restoreAll)]
      : []),
    ...removed.map((each) => row(each.id, each.name, t.wasRemoved, () => deeds.restore(each))),
  ];
  return (
    <CallDialog {...calling} title={common.restore}>
      {refusal && <p role="alert">{explain(refusal)}</p>}
      {data && rows.length === 0 && <p>{t.nothingKept}</p>}
      <ul class="rows with-buttons restorable">{rows}</ul>
      <p class="muted">{t.howLongKept(limits.removed)}</p>
    </CallDialog>
  );
}
