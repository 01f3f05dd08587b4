import { root, useFolders } from './commands.ts';
import { install, serves } from './install.ts';

const folder = useFolders();

test('installed from a git URL, serves', async () => serves(await install(`git+file://${root}`, folder())));
