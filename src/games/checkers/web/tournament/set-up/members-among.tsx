import { useEffect, useRef, useState } from 'preact/hooks';
import { query } from '#web/browser/placar.ts';
import { PeopleLikeDocument } from '#web/generated/graphql.ts';
import { n } from '../../words.ts';

const pauseMs = 300;

const memberLike = async (name: string) => (await query(PeopleLikeDocument, { name })).peopleLike[0]?.name;

/** Points out the guests who have a registered person's name, or one like it. Each is looked up once, in turn, when the typing pauses. */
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
