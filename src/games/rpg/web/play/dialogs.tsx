import { useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { NewName } from '#web/ui/look-alike.tsx';
import { Refused } from '#web/ui/page.tsx';
import type { Deeds } from '../deeds.ts';
import { distance } from '../../arena/rules/combat.ts';
import { guildsOf, isCharacter, named, type Character, type Entity } from '../entities.ts';
import { healthOf } from '../roster.tsx';
import { deedFor } from './steps.ts';
import { g, t, wording } from '../words.ts';
import { number } from '../numbers.ts';

/** What a player's dialogs work with. */
interface Props {
  readonly me: Character;
  readonly entities: readonly Entity[];
  readonly action: Action;
  readonly deeds: Deeds;
  readonly onEntity: (entity: Entity) => void;
  readonly onClose: () => void;
}

export const byNearness = (me: Character, entities: readonly Entity[]) =>
  entities
    .filter(({ id }) => id !== me.id)
    .sort((a, b) => distance(me.position, a.position) - distance(me.position, b.position));

const mostListed = 20;

interface ListProps<T> {
  readonly me: Character;
  readonly entities: readonly T[];
  readonly button: (entity: T) => { text: string; press?: () => unknown };
}

/** Nearest first, in the order in which they stood when it opened: no row moves under a finger. */
function Others<T extends Entity>({ me, entities, button }: ListProps<T>) {
  const [order] = useState(() => new Map(byNearness(me, entities).map(({ id }, index) => [id, index])));
  const [sought, seek] = useState('');
  const rank = ({ id }: Entity) => order.get(id) ?? order.size;
  const found = named(entities, sought)
    .filter(({ id }) => id !== me.id)
    .sort((a, b) => rank(a) - rank(b));
  return (
    <>
      {(order.size > 5 || sought) && (
        <Field label={t.find} value={sought} onInput={(event) => seek(event.currentTarget.value)} />
      )}
      {found.length === 0 && <p class="muted">{t.noOne}</p>}
      <ul class="others">
        {found.slice(0, mostListed).map((entity) => {
          const { text, press } = button(entity);
          return (
            <li key={entity.id}>
              <p>
                <strong class="clip">{entity.name}</strong>
                <small class="muted">
                  {healthOf(entity)} · {number(Math.ceil(distance(me.position, entity.position)))} m
                </small>
              </p>
              <button aria-label={`${text}: ${entity.name}`} aria-disabled={!press} onClick={press}>
                {text}
              </button>
            </li>
          );
        })}
      </ul>
      {found.length > mostListed && <p class="muted">{g.further(number(found.length - mostListed))}</p>}
    </>
  );
}

export function PlayersDialog({ me, entities, onClose, onEntity }: Props) {
  function choose(entity: Entity): void {
    onClose();
    onEntity(entity);
  }
  const button = (entity: Entity) => ({
    text: t.tools[deedFor(me, entity)],
    press: entity.health > 0 ? () => choose(entity) : undefined,
  });
  return (
    <Dialog title={g.players} onClose={onClose}>
      <Others {...{ me, entities, button }} />
    </Dialog>
  );
}

export function GuildDialog({ me, entities, action, deeds, onClose }: Props) {
  const guilds = guildsOf(me);
  const [chosen, choose] = useState<string>();
  const guild = guilds.find((each) => each === chosen) ?? guilds[0];
  const button = (other: Character) => {
    if (guild === undefined || guildsOf(other).includes(guild)) return { text: g.member };
    if (other.invitations.some((each) => each.guild === guild))
      return { text: g.uninvite, press: () => deeds.uninvite(guild, other) };
    return { text: g.invite, press: () => deeds.invite(guild, other) };
  };
  return (
    <Dialog title={guild ?? g.guild} onClose={onClose}>
      <Refused action={action} wording={wording} />
      {guild === undefined ? (
        <Form onSend={(value) => deeds.join(value('guild'))}>
          <p>{g.guildHint}</p>
          <NewName label={g.guildName} name="guild" others={[...new Set(entities.flatMap(guildsOf))]} />
          <button class="primary">{g.found}</button>
        </Form>
      ) : (
        <>
          {guilds.length > 1 && (
            <Choice
              label={g.guild}
              name="guild"
              options={guilds.map((each) => [each, each])}
              initial={guild}
              onChange={choose}
            />
          )}
          <Others {...{ me, button }} entities={entities.filter(isCharacter)} />
          <button
            class="danger wrap"
            onClick={() => void deeds.leave(guild).then((left) => left && onClose())}
          >
            {t.leaveGuild(guild)}
          </button>
        </>
      )}
    </Dialog>
  );
}
