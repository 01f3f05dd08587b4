// Never run. `npm run typecheck` compiles it, through src/tsconfig.json.
import { connect } from '../../src/client/index.ts';
import { useTable } from '../../src/client/react.ts';
import type { chat, count } from './game.ts';

const { moves, now, list } = connect<typeof chat>();
await moves.say({ word: 'hello' });
await moves.pass();
now.view?.said satisfies readonly string[] | undefined;
list(([first]) => first?.view.hand satisfies string | null | undefined);
// @ts-expect-error: no such move
await moves.shout({ word: 'hello' });
// @ts-expect-error: no such field
await moves.say({ word: 'hello', loud: true });
// @ts-expect-error: a field of another type
await moves.say({ word: 7 });
// @ts-expect-error: a field is missing
await moves.say();
// @ts-expect-error: it is in the state, and not in the view
String(now.view?.winner);
// @ts-expect-error: a view is not changed
now.view?.said.push('hello');

const counter = useTable<typeof count>({ id: 'one' });
await counter.moves.add({ seat: 'LEFT' });
await counter.moves.reset();
counter.view?.total satisfies number | undefined;
// @ts-expect-error: it has no fields
await counter.moves.reset({ points: 1 });
// @ts-expect-error: no such field
String(counter.view?.said);
