import { largestParty, mostLanesWanted } from '../../../desk/rules/limits.ts';
import { longestName } from '#contract/names.ts';
import type { Saved } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  AddWaitingDocument,
  RemoveWaitingDocument,
  RestoreWaitingDocument,
  UpdateWaitingDocument,
  type DeskPartyFragment,
} from '#web/generated/graphql.ts';
import { CallDialog, closingAfter, dismissing, type Calling } from '#web/ui/form-dialog.tsx';
import { Field, Form } from '#web/ui/form.tsx';
import { common } from '#web/words.ts';
import { d, t } from '../../words.ts';
import { useChanges } from '../changes.ts';
import { CountField } from '../count-field.tsx';
import { useShift } from '../shift.ts';
import { TicketDialog } from './ticket.tsx';

/** Adds a party to the list and shows its ticket, or changes or removes one. */
export function PartyForm({ party: opened, ...calling }: Calling & { party?: DeskPartyFragment }) {
  const { desk, open } = useShift();
  const party = desk.waiting.find(({ id }) => id === opened?.id) ?? opened;
  const { shown, changes, before, change } = useChanges({
    name: party?.name ?? '',
    bowlers: String(party?.bowlers ?? 2),
    lanes: String(party?.lanes ?? 1),
  });
  const once = closingAfter(calling.action, dismissing(calling));

  async function add(): Promise<Saved> {
    const { name, bowlers, lanes } = shown;
    const added = await mutate(AddWaitingDocument, { name, bowlers: Number(bowlers), lanes: Number(lanes) });
    const { id, ticket } = added.party;
    open((next) => <TicketDialog {...next} party={added.party} />);
    return { text: d.ticketNumber(ticket), undo: () => mutate(RemoveWaitingDocument, { id }) };
  }
  const update =
    (id: string, { name, bowlers, lanes }: typeof changes) =>
    () =>
      mutate(UpdateWaitingDocument, {
        ...{ id, name },
        bowlers: bowlers ? Number(bowlers) : undefined,
        lanes: lanes ? Number(lanes) : undefined,
      });
  const remove = ({ id, name }: DeskPartyFragment) =>
    once(() => mutate(RemoveWaitingDocument, { id }), {
      text: d.removedFromList(name),
      undo: () => mutate(RestoreWaitingDocument, { id }),
    });

  return (
    <CallDialog title={party ? d.ticketNumber(party.ticket) : d.addParty} {...calling}>
      <Form
        onSend={
          party
            ? once(update(party.id, changes), { undo: update(party.id, before) })
            : once(add, (saved) => saved)
        }
      >
        <Field
          label={common.name}
          required
          pattern=".*\S.*"
          maxLength={longestName}
          value={shown.name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
        <div class="two">
          <CountField
            label={d.bowlersField}
            value={shown.bowlers}
            min={1}
            max={largestParty}
            onChange={(bowlers) => change({ bowlers })}
          />
          <CountField
            label={t.lanes}
            value={shown.lanes}
            min={1}
            max={mostLanesWanted}
            onChange={(lanes) => change({ lanes })}
          />
        </div>
        <button class="primary">{party ? common.save : d.addToList}</button>
      </Form>
      {party && (
        <button class="danger" onClick={remove(party)}>
          {d.removeFromList}
        </button>
      )}
    </CallDialog>
  );
}
