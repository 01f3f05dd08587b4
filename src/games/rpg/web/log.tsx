import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLive } from '#web/browser/hooks.ts';
import { dateFormat } from '#web/browser/dates.ts';
import { query } from '#web/browser/placar.ts';
import {
  ArenaEventDocument,
  ArenaEventsDocument,
  type ArenaEventsSubscription,
} from '#web/generated/graphql.ts';
import type { Entity, Point } from './entities.ts';
import { number, place } from './numbers.ts';
import { t } from './words.ts';

type Event = ArenaEventsSubscription['events'];

/** The fields of all the events together. Each type has its own few. */
type Data = Record<
  'id' | 'name' | 'character' | 'attacker' | 'healer' | 'target' | 'guild' | 'invitee',
  string
> &
  Record<'damage' | 'healed' | 'health' | 'level' | 'round', number> & { to: Point; rules: unknown };

const firstLines = 40;
const mostLines = 2560;

const clock = dateFormat({
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  hourCycle: 'h23',
});

function sentence(event: Event, who: (id: string) => string): string | undefined {
  const data = event.data as Data;
  const { character, healer, target, guild } = data;
  switch (event.type) {
    case 'CharacterCreated':
    case 'ThingCreated':
      return t.created(data.name);
    case 'CharacterMoved':
      return t.moved(who(character), place(data.to));
    case 'LevelGained':
      return t.levelled(who(character), data.level);
    case 'Attacked':
      return (data.health === 0 ? t.felled : t.attacked)(
        who(data.attacker),
        who(target),
        number(data.damage),
      );
    case 'Healed':
      return t.healed(who(healer), healer === target ? undefined : who(target), number(data.healed));
    case 'Respawned':
      return t.respawned(who(character));
    case 'GuildJoined':
      return t.joined(who(character), guild);
    case 'GuildLeft':
      return t.left(who(character), guild);
    case 'Invited':
      return t.invited(who(character), who(data.invitee), guild);
    case 'InvitationDeclined':
      return t.declined(who(character), guild);
    case 'Removed':
      return t.removed(who(data.id));
    case 'ArenaCleared':
      return t.cleared;
    case 'RulesSet':
      return data.rules ? t.rulesSet : t.rulesTaken;
    case 'RoundStarted':
      return t.roundStarted(data.round);
    default:
      return undefined;
  }
}

/** Gives a name by its id. That of one who has left is read from the event that made it, whose version is in the id. */
function useNames(arena: string, entities: readonly Entity[]): (id: string) => string {
  const names = useMemo(() => new Map<string, string>(), []);
  const [, redraw] = useState({});
  for (const { id, name } of entities) names.set(id, name);
  return (id) => {
    if (!names.has(id)) {
      names.set(id, '…');
      query(ArenaEventDocument, { id: arena, after: Number(id.split(':')[1]) - 1 }).then(
        ({ events: [made] }) =>
          redraw(names.set(id, (made?.data as Data | undefined)?.name ?? '…').entries()),
        () => undefined,
      );
    }
    return names.get(id) ?? '';
  };
}

export function Log({ id, version, entities }: { id: string; version: number; entities: readonly Entity[] }) {
  const reaching = (lines: number) => ({ lines, after: Math.max(0, version - lines) });
  const [{ lines, after }, reach] = useState(reaching(firstLines));
  // Reaching further back starts the events again from there.
  const fold = ({ events: event }: ArenaEventsSubscription, earlier: readonly Event[] = []) =>
    [event, ...earlier.filter((each) => each.version < event.version)].slice(0, lines);
  const { data: events = [], refusal } = useLive(ArenaEventsDocument, { id, after }, fold, {
    resume: (result) => ({ after: result.events.version }),
    paceMs: 100,
  });
  // Earlier rounds may be private, and the refusal says where this one begins.
  const [floor, setFloor] = useState(0);
  useEffect(() => {
    if (refusal?.details.reason !== 'earlier-game') return;
    setFloor(Number(refusal.details.after));
    reach({ lines, after: Number(refusal.details.after) });
  }, [refusal]);
  const who = useNames(id, entities);

  return (
    <section class="card log">
      <h2>{t.log}</h2>
      <div role="log" aria-label={t.log} tabIndex={0}>
        {version === 0 && <p class="muted">{t.quiet}</p>}
        {events.map((event) => (
          <p key={event.version} data-type={(event.data as Data).health === 0 ? 'Felled' : event.type}>
            <time class="muted" dateTime={event.at}>
              {clock.format(new Date(event.at))}
            </time>
            <span>{sentence(event, who)}</span>
          </p>
        ))}
        {version - floor > lines && lines < mostLines && (
          <button onClick={() => reach(reaching(4 * lines))}>{t.earlier}</button>
        )}
      </div>
    </section>
  );
}
