import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartupError } from '#startup-error.ts';

/** Takes the port, and gives the one that it got. */
export async function listen(http: Server, host: string, port: number): Promise<number> {
  try {
    await once(http.listen({ host, port, backlog: 4096 }), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use, perhaps by another Placar. Stop that one, or choose another port with PORT or --port.`
        : `Cannot listen on ${host}, port ${port} (${message}). Check HOST and PORT.`,
    );
  }
}
