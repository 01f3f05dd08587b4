import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLive } from '#web/browser/hooks.ts';
import { dateFormat } from '#web/browser/dates.ts';
import { query } from '#web/browser/placar.ts';
import {
  ArenaEventDocument,
  ArenaEventsDocument,
  type ArenaEventsSubscription,
} from '#web/generated/graphql.ts';
import type { Event } from '../arena/rules/events.ts';
import type { Entity } from './entities.ts';
import { number, place } from './numbers.ts';
import { t } from './words.ts';

type Line = ArenaEventsSubscription['events'];

const firstLines = 40;
const mostLines = 2560;

const clock = dateFormat({
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  hourCycle: 'h23',
});

/** The arena publishes its events as they are stored. */
const eventOf = ({ type, data }: Line) => ({ type, ...(data as object) }) as Event;

function sentence(event: Event, who: (id: string) => string): string | undefined {
  switch (event.type) {
    case 'CharacterCreated':
    case 'ThingCreated':
      return t.created(event.name);
    case 'CharacterMoved':
      return t.moved(who(event.character), place(event.to));
    case 'LevelGained':
      return t.levelled(who(event.character), event.level);
    case 'LevelLost':
      return t.levelledDown(who(event.character), event.level);
    case 'Renamed':
      return t.renamed(event.name);
    case 'Attacked': {
      const words = event.health === 0 ? t.felled : t.attacked;
      return words(who(event.attacker), who(event.target), number(event.damage));
    }
    case 'Healed': {
      const { healer, target, healed } = event;
      return t.healed(who(healer), healer === target ? undefined : who(target), number(healed));
    }
    case 'Respawned':
      return t.respawned(who(event.character));
    case 'GuildJoined':
      return t.joined(who(event.character), event.guild);
    case 'GuildLeft':
      return t.left(who(event.character), event.guild);
    case 'Invited':
      return t.invited(who(event.character), who(event.invitee), event.guild);
    case 'InvitationDeclined':
      return t.declined(who(event.character), event.guild);
    case 'InvitationWithdrawn':
      return t.uninvited(who(event.character), who(event.invitee), event.guild);
    case 'Restored':
      return t.restored(who(event.id));
    case 'Removed':
      return t.removed(who(event.id));
    case 'ArenaCleared':
      return t.cleared;
    case 'ArenaRestored':
      return t.restoredAll;
    case 'RoundTakenBack':
      return t.roundGoesOn(event.round);
    case 'RulesSet':
      return event.rules ? t.rulesSet : t.rulesTaken;
    case 'RoundStarted':
      return t.roundStarted(event.round);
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
          redraw(names.set(id, (made?.data as Entity | undefined)?.name ?? '…').entries()),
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
  const fold = ({ events: event }: ArenaEventsSubscription, earlier: readonly Line[] = []) =>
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
          <p
            key={event.version}
            data-type={(event.data as Partial<Entity>).health === 0 ? 'Felled' : event.type}
          >
            <time class="muted" dateTime={event.at}>
              {clock.format(new Date(event.at))}
            </time>
            <span class="wrap">{sentence(eventOf(event), who)}</span>
          </p>
        ))}
        {version - floor > lines && lines < mostLines && (
          <button onClick={() => reach(reaching(4 * lines))}>{t.earlier}</button>
        )}
      </div>
    </section>
  );
}
