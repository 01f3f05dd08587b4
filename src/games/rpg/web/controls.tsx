import { Field, Form } from '#web/ui/form.tsx';
import type { Deeds } from './deeds.ts';
import { guildsOf, type Colours, type Entity, type Point } from './entities.ts';
import { t } from './words.ts';

const tools = ['select', 'move', 'attack', 'heal', 'add'] as const;

/** What pointing does. */
export type Tool = (typeof tools)[number];

export const needsActor = (tool: Tool) => tool !== 'select' && tool !== 'add';

interface Props {
  readonly tool: Tool;
  readonly onTool: (tool: Tool) => void;
  readonly actor: Entity | undefined;
  /** Whether the caller runs the arena, and does not just play one character. */
  readonly whole: boolean;
  readonly amount: string;
  readonly onAmount: (amount: string) => void;
  readonly onGround: (point: Point) => void;
}

export function Tools({ tool, onTool, actor, whole, amount, onAmount, onGround }: Props) {
  return (
    <>
      <div class="buttons tools">
        {tools
          .filter((each) => whole || needsActor(each))
          .map((each) => (
            <button
              key={each}
              aria-pressed={each === tool}
              disabled={needsActor(each) && !actor}
              onClick={() => onTool(each)}
            >
              {t.tools[each]}
            </button>
          ))}
      </div>
      <p class="muted">{t.hints[tool]}</p>
      {(tool === 'attack' || tool === 'heal') && (
        <Field
          label={t.amount}
          type="number"
          min={1}
          max={1e6}
          value={amount}
          onInput={(event) => onAmount(event.currentTarget.value)}
        />
      )}
      {(tool === 'move' || tool === 'add') && (
        <Form class="inline" onSend={(value) => onGround({ x: Number(value('x')), y: Number(value('y')) })}>
          {['x', 'y'].map((axis) => (
            <Field
              key={axis}
              label={`${axis} (m)`}
              name={axis}
              type="number"
              step="any"
              min={-1e6}
              max={1e6}
              placeholder="0"
            />
          ))}
          <button>{t.here[tool]}</button>
        </Form>
      )}
    </>
  );
}

interface LegendProps extends Pick<Props, 'actor'> {
  readonly colours: Colours;
  readonly deeds: Deeds;
}

/** The guilds' colours. With a character to act, each is also the button that joins or leaves. */
export function Legend({ colours, actor, deeds }: LegendProps) {
  const joined = actor ? guildsOf(actor) : [];
  if (colours.size === 0) return null;
  return (
    <ul class="legend" aria-label={t.guilds} tabIndex={0}>
      {[...colours].map(([guild, colour]) => {
        const member = joined.includes(guild);
        const entry = (
          <>
            <i style={{ background: colour }} />
            <span class="clip">{!actor ? guild : member ? t.leaveGuild(guild) : t.joinGuild(guild)}</span>
          </>
        );
        const toggle = () => void (member ? deeds.leave(guild) : deeds.join(guild));
        return <li key={guild}>{actor ? <button onClick={toggle}>{entry}</button> : entry}</li>;
      })}
    </ul>
  );
}
