/** A place in a text. It only moves forwards, and no search covers the same stretch twice. */
export class Scanner {
  readonly text: string;
  at = 0;
  line = 1;
  private readonly found = new Map<RegExp, number>();

  constructor(text: string) {
    this.text = text.replace(/\r\n?/g, '\n');
  }

  /** Moves past a sticky pattern, if it matches here. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.moveTo(pattern.lastIndex);
    return match;
  }

  /** Where a global pattern next matches, or the text's length. For one pattern, `from` must never go back. */
  next(pattern: RegExp, from = this.at): number {
    let index = this.found.get(pattern) ?? -1;
    if (index < from) {
      pattern.lastIndex = from;
      index = pattern.exec(this.text)?.index ?? this.text.length;
      this.found.set(pattern, index);
    }
    return index;
  }

  moveTo(end: number): void {
    for (; this.at < end; this.at++) if (this.text[this.at] === '\n') this.line++;
  }
}
