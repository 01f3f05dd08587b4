import type { Shape } from '#contract/shape.ts';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { sendCommand } from './calls.ts';
import { exampleOf, inputsOf, valueOf, type Input } from './inputs.ts';
import type { Change, Inspection, Rules } from './inspected.ts';
import { w } from './words.ts';

/** With more commands than this, each form starts folded. */
const mostUnfolded = 3;

/** A control named as its field is could hide a member of the form, such as `elements`. */
const controlOf = ({ name }: Input) => `field ${name}`;

function Control({ input, sitters }: { input: Input; sitters: Inspection['sitters'] }) {
  const { name, kind, choices, blank, shape } = input;
  const notes = [
    kind === 'json' && 'JSON',
    shape.placar === 'instant' && w.instant,
    blank === 'left out' && w.optional,
  ].filter(Boolean);
  const label = [notes.length > 0 ? `${name} (${notes.join(', ')})` : name, shape.description]
    .filter(Boolean)
    .join(': ');
  const usual = shape.default === undefined ? undefined : JSON.stringify(shape.default);
  const placeholder = blank === 'null' ? 'null' : usual;
  const own = { name: controlOf(input), required: blank === 'nothing' };
  switch (kind) {
    case 'text':
      return <Field {...own} {...{ label, placeholder }} autocapitalize="none" />;
    case 'number':
      return <Field {...own} {...{ label, placeholder }} type="number" step="any" />;
    case 'json':
      return (
        <label class="field">
          <span>{label}</span>
          <textarea
            {...own}
            spellcheck={false}
            autocapitalize="none"
            placeholder={JSON.stringify(exampleOf(shape))}
          />
        </label>
      );
    case 'choice': {
      const options = choices.map((value): [string, string] => {
        const sitter = name === 'seat' && sitters.find(({ seat }) => seat === value);
        return [JSON.stringify(value), sitter ? `${sitter.seat} · ${sitter.name}` : String(value)];
      });
      if (blank !== 'nothing') options.unshift(['', placeholder ? `(${placeholder})` : '']);
      return <Choice name={own.name} {...{ label, options }} />;
    }
  }
}

interface Props {
  readonly game: string;
  readonly shown: Inspection;
  readonly commands: Rules['commands'];
  readonly change: Change;
}

export function Commands({ game, shown: { id, seats, sitters }, commands, change }: Props) {
  function send(command: string, inputs: readonly Input[], form: HTMLFormElement): void {
    const typed = new FormData(form);
    change(() => {
      const fields = inputs.map((input): [string, unknown] => [
        input.name,
        valueOf(input, typed.get(controlOf(input)) as string),
      ]);
      return sendCommand(game, id, command, Object.fromEntries(fields));
    });
  }
  return (
    <section class="card commands">
      <h2>{w.commands}</h2>
      <p class="muted">{w.atNewest}</p>
      {commands.map(({ name, schema }) => {
        const { description } = schema as Shape;
        const inputs = inputsOf(schema as Shape, seats);
        return (
          <details key={name} open={commands.length <= mostUnfolded}>
            <summary class="wrap">{name}</summary>
            <Form class="wrap" onSend={(_value, form) => send(name, inputs, form)}>
              {description && <p class="muted">{description}</p>}
              {inputs.map((input) => (
                <Control key={input.name} {...{ input, sitters }} />
              ))}
              <button class="primary">{w.send(name)}</button>
            </Form>
          </details>
        );
      })}
    </section>
  );
}
