import type { Story } from '../computer/question.ts';
import { positionAfter } from '../match/rules/match.ts';
import { notation, type Move } from '../match/rules/moves/move.ts';
import { signalChild, type Child } from './child.ts';
import { EngineFault } from './fault.ts';
import type { EngineLimits } from './limits.ts';
import { makePos, parseLine, parseMove, parseMoves, parseScore, type Line } from './protocol.ts';

const longestLine = 16_384;
/** Of both outputs together, from one question to the next. */
const mostOutput = 2 ** 20;
const keptOutput = 500;
const tickMs = 50;

export interface Search {
  /** Tells one game's searches from another's. */
  readonly game: string;
  readonly story: Story;
  readonly mode: 'think' | 'analyze';
  readonly ms: number;
}

export interface Answer {
  readonly move: Move;
  /** It starts with `move`. */
  readonly line: readonly Move[];
  /** On the scale of Placar's own search. An engine need give one only when it analyses. */
  readonly score: number | undefined;
  readonly depth: number;
}

/** The talk with one running engine. After a fault it answers nothing more, and is to be ended. */
export class HubProcess {
  readonly ended: Promise<void>;
  /** The game that it last searched. */
  game: string | undefined;
  private fault: EngineFault | undefined;
  private awaited: { hear(line: Line): void; fail(fault: EngineFault): void } | undefined;
  private searching = false;
  private unfinished = '';
  private written = 0;
  private readonly last = { stdout: '', stderr: '' };

  constructor(
    private readonly child: Child,
    private readonly limits: EngineLimits,
  ) {
    for (const output of ['stdout', 'stderr'] as const)
      child[output].setEncoding('utf8').on('data', (text: string) => this.read(output, text));
    // Its exit says more than a broken pipe does.
    for (const each of [child, child.stdin, child.stdout, child.stderr]) each.on('error', () => undefined);
    this.ended = new Promise((resolve) => {
      child.once('exit', (code, signal) => {
        const over = () => {
          clearTimeout(timer);
          this.fail(new EngineFault('CRASHED', `It ended with ${signal ?? `the code ${String(code)}`}.`));
          for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
          resolve();
        };
        // Its last words are still to be read, but another process may hold the pipes open.
        const timer = setTimeout(over, limits.quitMs);
        child.once('close', over);
      });
    });
  }

  get isSound(): boolean {
    return !this.fault && this.child.exitCode === null && this.child.signalCode === null;
  }

  /** The end of each output, for the log. */
  get lastWords(): { stdout: string; stderr: string } {
    return { stdout: this.last.stdout.toWellFormed(), stderr: this.last.stderr.toWellFormed() };
  }

  async greet(): Promise<void> {
    const cancel = this.after(this.limits.startMs, () =>
      this.fail(new EngineFault('HUNG', 'It was not ready in time.')),
    );
    try {
      await this.ask(['hub'], 'wait');
      await this.ask(['init'], 'ready');
    } catch (error) {
      throw new EngineFault('NOT_STARTED', (error as EngineFault).message);
    } finally {
      cancel();
    }
  }

  async search({ game, story, mode, ms }: Search): Promise<Answer> {
    const { graceMs } = this.limits;
    const seconds = (Math.max(ms, 1) / 1000).toFixed(3);
    const question = [makePos(story), `level move-time=${seconds}`, `go ${mode}`];
    if (this.game !== game) question.unshift('new-game');
    this.game = game;
    let cancel = this.after(ms + graceMs, () => {
      this.hurry();
      cancel = this.after(graceMs, () => this.fail(new EngineFault('HUNG', 'It gave no move in time.')));
    });
    const info = new Map<string, string>();
    this.searching = true;
    try {
      const done = await this.ask(question, 'done', ({ command, values }) => {
        if (command !== 'info') return;
        for (const name of ['score', 'pv', 'depth'])
          if (values.get(name)) info.set(name, values.get(name) ?? '');
      });
      const answer = answerIn(story, done.values.get('move') ?? '', info);
      if (mode === 'analyze' && answer.score === undefined)
        throw new EngineFault('NO_SCORE', 'It gave no score.');
      return answer;
    } finally {
      this.searching = false;
      cancel();
    }
  }

  /** Asks for the best move so far, if it is searching. */
  hurry(): void {
    if (this.searching) this.child.stdin.write('stop\n');
    this.searching = false;
  }

  /** Asks it to go, and then makes it. */
  async quit(): Promise<void> {
    const { child, limits } = this;
    child.stdin.end(`${this.searching ? 'stop\n' : ''}quit\n`);
    const timers = (['SIGTERM', 'SIGKILL'] as const).map((signal, index) =>
      setTimeout(() => signalChild(child, signal), (index + 1) * limits.quitMs),
    );
    await this.ended;
    timers.forEach(clearTimeout);
  }

  kill(): Promise<void> {
    signalChild(this.child, 'SIGKILL');
    return this.ended;
  }

  private ask(lines: readonly string[], answer: string, meanwhile?: (line: Line) => void): Promise<Line> {
    if (this.fault) return Promise.reject(this.fault);
    this.written = 0;
    this.child.stdin.write(`${lines.join('\n')}\n`);
    return new Promise((resolve, fail) => {
      const hear = (line: Line) => {
        if (line.command !== answer) return meanwhile?.(line);
        this.awaited = undefined;
        resolve(line);
      };
      this.awaited = { hear, fail };
    });
  }

  private read(output: 'stdout' | 'stderr', text: string): void {
    if (this.fault) return;
    this.last[output] = (this.last[output] + text).slice(-keptOutput);
    this.written += text.length;
    if (this.written > mostOutput) this.fail(new EngineFault('FLOODED', 'It wrote too much.'));
    else if (output === 'stdout') this.readLines(text);
  }

  private readLines(text: string): void {
    const lines = (this.unfinished + text).split(/[\r\n]+/);
    if (lines.some((line) => line.length > longestLine))
      this.fail(new EngineFault('FLOODED', 'It wrote too long a line.'));
    this.unfinished = lines.pop() ?? '';
    for (const line of lines) this.awaited?.hear(parseLine(line));
  }

  private fail(fault: EngineFault): void {
    this.fault ??= fault;
    this.awaited?.fail(this.fault);
    this.awaited = undefined;
    signalChild(this.child, 'SIGKILL');
  }

  /**
   * A deadline that counts ticks, so that the time in which the server itself stood still is not held against the engine.
   * It gives the way to cancel it.
   */
  private after(ms: number, then: () => void): () => void {
    let leftMs = ms;
    const timer = setInterval(() => {
      leftMs -= tickMs / this.limits.slowdown();
      if (leftMs > 0) return;
      clearInterval(timer);
      then();
    }, tickMs);
    return () => clearInterval(timer);
  }
}

function answerIn(story: Story, played: string, info: ReadonlyMap<string, string>): Answer {
  const position = positionAfter(story);
  const move = parseMove(position, played);
  if (!move)
    throw new EngineFault('ILLEGAL_MOVE', `It played "${played.slice(0, 80)}" after ${makePos(story)}`);
  const line = parseMoves(position, info.get('pv') ?? '');
  const depth = Number(/^\d{1,3}/.exec(info.get('depth') ?? '')?.[0] ?? 0);
  const leads = line[0] !== undefined && notation(line[0]) === notation(move);
  return { move, line: leads ? line : [move], score: parseScore(info.get('score')), depth };
}
