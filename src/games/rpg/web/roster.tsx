import { useState } from 'preact/hooks';
import { Field } from '#web/ui/form.tsx';
import { guildsOf, isCharacter, named, type Colours, type Entity } from './entities.ts';
import { Emblem, Gauge } from './field/token.tsx';
import { number, place } from './numbers.ts';
import { t } from './words.ts';

interface Props {
  readonly entities: readonly Entity[];
  readonly colours: Colours;
  readonly selected: Entity | undefined;
  readonly onEntity: (entity: Entity) => void;
}

const pageSize = 50;

/** The map as a list. Pressing a row is the same as pointing at its token. */
export function Roster({ entities, colours, selected, onEntity }: Props) {
  const [sought, seek] = useState('');
  const [most, setMost] = useState(pageSize);
  const found = named(entities, sought);
  const listed = found.slice(0, most);
  const beyond = selected && !listed.includes(selected) ? [selected] : [];
  return (
    <section class="card roster">
      <h2>{t.roster}</h2>
      {(entities.length > 10 || sought) && (
        <Field label={t.find} value={sought} onInput={(event) => seek(event.currentTarget.value)} />
      )}
      {found.length === 0 && <p class="muted">{t.noOne}</p>}
      <ul>
        {[...beyond, ...listed].map((entity) => (
          <li key={entity.id}>
            <button aria-current={entity === selected} onClick={() => onEntity(entity)}>
              <span class="entry">
                <svg viewBox="-11 -11 22 22" aria-hidden="true">
                  <Emblem entity={entity} colours={colours} />
                </svg>
                <strong class="clip">{entity.name}</strong> <span class="health">{healthOf(entity)}</span>{' '}
                <small class="clip muted">{about(entity)}</small>
                <Gauge entity={entity} />
              </span>
            </button>
          </li>
        ))}
      </ul>
      {found.length > most && (
        <button onClick={() => setMost(most + pageSize)}>{t.more(number(found.length - most))}</button>
      )}
    </section>
  );
}

export const healthOf = (entity: Entity) =>
  entity.health > 0 ? number(entity.health) : isCharacter(entity) ? t.dead : t.destroyed;

const about = (entity: Entity) =>
  [
    ...(isCharacter(entity) ? [`${t.level} ${entity.level}`, t.kinds[entity.fighter]] : [t.kinds.THING]),
    ...guildsOf(entity),
    place(entity.position),
  ].join(' · ');
