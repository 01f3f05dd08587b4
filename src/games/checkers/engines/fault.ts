import type { EngineCause } from '../match/rules/engines.ts';

/** What an engine did wrong. Only `why` is for clients: the message may have a path or the engine's own words. */
export class EngineFault extends Error {
  constructor(
    readonly why: EngineCause,
    message: string,
  ) {
    super(message);
  }
}
