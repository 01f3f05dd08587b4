import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { encodingOf, ofPrograms } from '#input/decode-text.ts';
import { BadLine } from './export-format.ts';

/** MongoDB stores no document over 16 MB, and an export writes a character as six at most. */
const longestLine = 96 * 1024 * 1024;

/** Enough to tell the encoding by, and less than an export's first line. */
const sampleBytes = 32;

/** The lines of UTF-8 or UTF-16 text, trimmed, which also takes off a byte-order mark and a CR. */
export async function* textLines(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let start = Buffer.alloc(0);
  let decoder: Decoder | undefined;
  let rest = '';
  for await (let bytes of input) {
    if (!decoder) {
      bytes = start = Buffer.concat([start, bytes]);
      if (start.length < sampleBytes) continue;
      decoder = decoderFor(start.subarray(0, sampleBytes));
    }
    const [first = '', ...others] = decoder.read(bytes).split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    for (const line of lines) yield decoder.finish(line).trim();
    if (rest.length > longestLine) throw new BadLine('it is longer than any event can be');
  }
  yield decoder ? decoder.finish(rest).trim() : start.toString();
}

interface Decoder {
  read(bytes: Buffer): string;
  finish(line: string): string;
}

function decoderFor(start: Buffer): Decoder {
  if (encodingOf(start, ofPrograms) === 'utf-16') {
    const decoder = iconv.getDecoder('utf-16');
    return { read: (bytes) => decoder.write(bytes), finish: (line) => line };
  }
  // Bytes are kept as they are until a line is whole, so that a bad one is blamed on its own line.
  return {
    read: (bytes) => bytes.toString('latin1'),
    finish(line) {
      const bytes = Buffer.from(line, 'latin1');
      if (!isUtf8(bytes)) throw new BadLine('it is not UTF-8 text');
      return bytes.toString();
    },
  };
}
