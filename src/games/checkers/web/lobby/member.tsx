import { useQuery, type Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import { PersonDocument } from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Form } from '#web/ui/form.tsx';
import { chooseMember, useChosenMember } from './chosen.ts';
import { l } from '../words.ts';

/** Who plays on this tab: the person of its link, or the one that the desk or an open server's user chose. */
export function useMember(server: Server, action: Action) {
  const id = useChosenMember();
  const chosen = useQuery(PersonDocument, { id }).data?.person;
  if (!runs(server))
    return { me: server.person ?? undefined, picker: !server.person && <p class="card">{l.needsLink}</p> };

  const choose = (person: string | null) => {
    action.dismiss();
    chooseMember(person);
  };
  const me = (id && chosen) || undefined;
  const picker = me ? (
    <div class="card tools">
      <p class="wrap">{l.playingAs(me.name)}</p>
      <button onClick={() => choose(null)}>{l.change}</button>
    </div>
  ) : (
    <Form
      class="card"
      onSend={(value) =>
        value('member-person') ? choose(value('member-person')) : action.refuse(ownRefusal(l.unchosen))
      }
    >
      <NameField label={l.who} name="member" server={server} finds />
      <button>{l.choose}</button>
    </Form>
  );
  return { me, picker };
}
