import type { Engine, Watch } from '../../engine/engine.ts';
import type { Game, Stamp, Typed } from '../../engine/game.ts';

/** The part of a source that follows one stream. */
export abstract class StreamSource<State> {
  protected watch: Watch<State> | undefined;

  constructor(
    protected readonly engine: Engine,
    protected readonly game: Game<State>,
    protected readonly id: string,
  ) {}

  protected heard?(stamp: Stamp, event?: Typed): void;

  open(changed: () => void): void {
    this.watch = this.engine.watch(this.game, this.id, (stamp, event) => {
      this.heard?.(stamp, event);
      changed();
    });
  }

  async refresh(): Promise<void> {
    await this.watch?.refresh();
  }

  close(): void {
    this.watch?.stop();
  }
}
