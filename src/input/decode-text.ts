import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** Text from bytes in UTF-8, UTF-16 of either order, or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero byte of its first character, which is ASCII in JSON and PDN.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return iconv.decode(bytes, 'utf16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return iconv.decode(bytes, 'utf16be');
  const body = first === 0xef && second === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  // Node's own decoder reads Windows-1252 as Latin-1 in some releases, which loses € and curly quotes.
  return isUtf8(body) ? body.toString() : iconv.decode(body, 'windows-1252');
}
