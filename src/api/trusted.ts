import type { Outcome, StreamKind, Typed, Unchecked, Versioned } from '#contract/kind.ts';
import * as fields from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import type { JournalEraser } from '#database/erasure/journal-eraser.ts';
import type { Engine } from '#engine/engine.ts';
import { openSecrets, type Secrets } from './access/secrets.ts';
import type { Dependencies } from './live/dependencies.ts';
import type { Deadline } from './deadline.ts';
import { StateBudget } from './read-limits.ts';

/** What a task and a trusted step have in common. */
export type Server = Pick<Engine, 'read' | 'execute'>;

export interface Powers {
  readonly engine: Engine;
  readonly eraser: Pick<JournalEraser, 'preview'>;
  /** Undefined on an open server. */
  readonly secrets: Secrets | undefined;
}

/**
 * The one way past the streams' guards, for the steps of a call whose field has declared what they need. It checks no
 * access. A task has the engine in its place, so one function can serve both.
 */
export class Trusted {
  private budget: StateBudget | undefined;

  constructor(
    readonly powers: Powers,
    readonly deadline: Deadline,
    /** Told of every read, where the call makes a subscription's result. */
    private readonly dependencies: Dependencies | undefined,
  ) {}

  /** FORBIDDEN on an open server, which has no tokens. */
  get secrets(): Secrets {
    return orThrow<Secrets>(this.powers.secrets ?? shared.forbidden('open'));
  }

  get sitterSecrets(): Secrets {
    return this.powers.secrets ?? openSecrets();
  }

  async read<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    given: string,
  ): Promise<Versioned<S>> {
    const [{ engine }, id] = [this.powers, orThrow(kind.streamId(given))];
    const read = () => this.deadline.wait(engine.read(kind, id));
    return this.dependencies?.read<S>(engine, kind, id, read) ?? read();
  }

  /** A `read` that counts against what one operation may bring into memory, as every state in a result must. */
  load<S, C extends Typed, E extends Typed>(kind: StreamKind<S, C, E>, id: string): Promise<Versioned<S>> {
    return (this.budget ??= new StateBudget()).read(kind, () => this.read(kind, id));
  }

  /** As the engine's: the id is in its one spelling, and the command is checked or is the server's own. */
  readonly execute: Engine['execute'] = (...given) =>
    this.deadline.wait(this.powers.engine.execute(...given));

  readonly events: Engine['events'] = (...given) => this.deadline.wait(this.powers.engine.events(...given));

  readonly stateAt: Engine['stateAt'] = (...given) =>
    this.deadline.wait(this.powers.engine.stateAt(...given));

  readonly remembers: Engine['remembers'] = (...given) =>
    this.deadline.wait(this.powers.engine.remembers(...given));

  /** Checks a command that has a client's input in it, and executes it. */
  give<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
    command: NoInfer<C | Unchecked<C>>,
    requestId?: string | null,
  ): Promise<Outcome<S, E>> {
    return this.execute<S, C, E>(kind, id, orThrow(kind.check(command)), {
      requestId: checkRequestId(requestId),
    });
  }
}

export function checkRequestId(given: string | null | undefined): string | undefined {
  return given == null ? undefined : orThrow(fields.parse(fields.requestId, given, 'requestId'));
}
