// The watchdog's own process. Its arguments are those of `endProcess`.
import { endProcess } from './end-process.ts';

const [pid, port] = process.argv.slice(2).map(Number) as [number, number?];

// The system closes the pipe however the parent ends, SIGKILL included.
process.stdin
  .resume()
  .on('close', () => void endProcess(pid, port, process.env.MONGOD_PASSWORD).then(() => process.exit()));
