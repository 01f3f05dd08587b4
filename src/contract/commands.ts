import { z } from 'zod';
import { parse } from './fields.ts';
import { Refusal } from './refusal.ts';

export interface Typed {
  readonly type: string;
}

/** What may be undefined may be left out. */
type Loose<T> = { readonly [Key in keyof T as undefined extends T[Key] ? never : Key]: T[Key] } & {
  readonly [Key in keyof T as undefined extends T[Key] ? Key : never]?: T[Key];
};

/** The fields of a command, once they are checked. */
export type Fields<Input extends z.ZodRawShape> = Loose<{ [Key in keyof Input]: z.output<Input[Key]> }>;

/** The same as GraphQL gives them: of the right types, but not checked, and null where they may be left out. */
export type Given<T> = T extends readonly (infer Item)[]
  ? readonly Given<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]: Given<T[Key]> | (undefined extends T[Key] ? null : never) }
    : T;

type PersonIds = readonly (string | null | undefined)[];

/** The least that a command takes, once a key is set. The desk may do all that a place may, and the operator all. */
export type Rank<Command> =
  | 'operator'
  | 'desk'
  /** A token for the whole lane, league, match, tournament or arena. */
  | 'place'
  /** That, or a token for this seat in it. `own` is the caller's, for a command that any seat may give. */
  | { seat(command: Command, state: unknown, own: string): string | undefined }
  /** The desk, or the personal link of one of these people. */
  | { people(command: Command): PersonIds };

/** One row of a kind's table of commands. Its type, check, mutation, access rule and OpenAPI body all come from it. */
export interface CommandSpec<
  Input extends z.ZodRawShape = z.ZodRawShape,
  Checked = object,
  Unchecked = object,
> {
  /** Describes its mutation. */
  readonly about?: string | undefined;
  /** The name of its mutation where that is not the command's, or false where it has none of its own. */
  readonly mutation?: string | false | undefined;
  readonly input: Input;
  readonly needs: Rank<Checked>;
  /** The people whom it names. Only the operator, the desk and each person themself may. */
  names?(given: Unchecked): PersonIds;
  /** Refuses fields that are each right by themselves, or gives the command in its one spelling. */
  check?(command: Checked): Checked | Refusal | undefined;
  /**
   * What makes two calls the same, where that is less than all their fields. Its hash is stored for good, as are the
   * command's name and those of its fields. So a field added later must be undefined when it has its default.
   */
  identity?(command: Checked & Typed): unknown;
}

export type CommandTable = Readonly<Record<string, CommandSpec>>;

/** A row as it is written, with its functions typed by its input. */
export type Row<Input extends z.ZodRawShape> = CommandSpec<Input, Fields<Input>, Given<Fields<Input>>>;

export const command = <Input extends z.ZodRawShape>(row: Row<Input>) => row as CommandSpec<Input>;

/** The commands of a table, as a union. */
export type CommandIn<Table extends CommandTable> = {
  [Type in keyof Table]: { readonly type: Type } & Fields<Table[Type]['input']>;
}[keyof Table];

/** The check of a table's commands. It lets no other through, so one that is not in the table is the server's alone. */
export function checkOf<Table extends CommandTable>(table: Table) {
  const rows = Object.entries(table).map(([type, { input }]) =>
    z.object({ ...input, type: z.literal(type) }),
  );
  // Compiled at the first call, so that a page which only imports the rules generates no code.
  let all: z.ZodType<Typed> | undefined;
  return (given: unknown) => {
    all ??= z.compile(z.discriminatedUnion('type', rows as [(typeof rows)[number]]));
    const checked = parse(all, given);
    const whole = checked instanceof Refusal ? checked : (table[checked.type]?.check?.(checked) ?? checked);
    return whole as CommandIn<Table> | Refusal;
  };
}
