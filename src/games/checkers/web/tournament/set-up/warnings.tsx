import { useEffect, useRef, useState } from 'preact/hooks';
import { lookAlike } from '#contract/look-alike.ts';
import { useLive } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { query } from '#web/browser/placar.ts';
import { FollowBoardsDocument, PeopleDocument } from '#web/generated/graphql.ts';
import { tournamentPath } from '../paths.ts';
import { isDeleted } from '../view.ts';
import { n } from '../../words.ts';

/** Warns where a new tournament with this id would end a deleted one's chance of being restored. */
export function DeletedThere({ id }: { id: string }) {
  const { refusal } = useLive(FollowBoardsDocument, { id });
  return (
    <p class="hint" aria-live="polite">
      {isDeleted(refusal) && (
        <>
          {n.deletedThere} <a href={linkTo(tournamentPath(id))}>{n.toDeleted}</a>
        </>
      )}
    </p>
  );
}

const pauseMs = 300;

async function memberLike(name: string): Promise<string | undefined> {
  const { people } = await query(PeopleDocument, { search: name, first: 20, after: null });
  return lookAlike(
    name,
    people.nodes.map((each) => each.name),
  );
}

/** Points out the guests who have a registered person's name. Each is looked up once, in turn, when the typing pauses. */
export function MembersAmong({ guests }: { guests: readonly string[] }) {
  const found = useRef(new Map<string, string | undefined>()).current;
  const [, setCount] = useState(0);
  useEffect(() => {
    let wanted = true;
    async function look(): Promise<void> {
      for (const name of guests) {
        if (!wanted || found.has(name)) continue;
        // A name that cannot be looked up is a guest's all the same.
        found.set(name, await memberLike(name).catch(() => undefined));
        if (found.get(name)) setCount(found.size);
      }
    }
    const timer = setTimeout(() => void look(), pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [guests.join('\n')]);
  const members = guests.flatMap((name) => found.get(name) ?? []);
  return (
    <p class="hint" aria-live="polite">
      {members.length > 0 && n.membersAmong(members.join(', '))}
    </p>
  );
}
