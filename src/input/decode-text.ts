import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** Which UTF-16 a text is in, if any. Without a mark it shows in the zero byte of a first ASCII character. */
export function utf16Order([first, second]: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** Text from bytes in UTF-8, UTF-16 of either order, or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const [first, second] = bytes;
  const wide = utf16Order(bytes);
  if (wide) return iconv.decode(bytes, wide);
  const body = first === 0xef && second === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  // Node's own decoder reads Windows-1252 as Latin-1 in some releases, which loses € and curly quotes.
  return isUtf8(body) ? body.toString() : iconv.decode(body, 'windows-1252');
}
