import { Catalogue } from '#api/catalogue.ts';
import { readConfig } from '#config.ts';
import { quote } from '#contract/fields.ts';
import { defineGame, seat, z } from '#library/index.ts';
import { moduleOf } from '#library/game/module.ts';
import { modules } from '#modules.ts';
import { isPathTaken } from '#server/game-pages/check.ts';
import { buildSchema } from '#server/graphql/schema.ts';
import { StartupError } from '#startup-error.ts';

/** A game's name is a field of the API, which a client could not take into a variable of the same name. */
const keywords =
  `arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield`.split(
    /\s+/,
  );

/** It adds the same fields and types to the schema as the template's game, which is not compiled yet. */
function standIn(name: string) {
  const [move, nothing] = [z.object({ seat }), () => null];
  return defineGame({
    name,
    state: z.object({ hands: z.array(move) }),
    initial: { hands: [] },
    commands: { start: move, roll: move, stop: move },
    events: {},
    decide: { start: nothing, roll: nothing, stop: nothing },
    evolve: {},
    table: { min: 2, max: 2 },
    bot: nothing,
    outcome: nothing,
  });
}

function fitsSchema(name: string): boolean {
  const own = moduleOf(standIn(name));
  try {
    buildSchema(new Catalogue([...modules, own]), readConfig({}, {}, modules));
    return true;
  } catch (error) {
    if (error instanceof StartupError) return false;
    throw error;
  }
}

function faultOf(name: string): string | undefined {
  if (!/^[a-z][a-z\d]{0,31}$/.test(name))
    return 'a name is up to 32 lower-case letters and digits, starting with a letter';
  if (keywords.includes(name)) return 'that is a keyword of JavaScript';
  if (isPathTaken(name, modules)) return `/${name} is one of Placar's own paths`;
  return fitsSchema(name) ? undefined : "Placar's API has that name already";
}

/** Throws a `StartupError` unless a game with a table and pages can have this name. */
export function checkName(name: string): void {
  const fault = faultOf(name);
  if (fault) throw new StartupError(`A game cannot be called ${quote(name)}: ${fault}.`);
}
