import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { isUtf8 } from 'node:buffer';

/** What scripts and lane hardware send. One name is too little text to tell more code pages apart by. */
export const ofPrograms = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/**
 * What spreadsheets and draughts programs save. Windows-1252 is by far the commonest, and mac-roman, cp850, cp1250 or cp1257 would
 * each take short files from it. cp1254 has its letters, and keeps a lone é from being taken for Cyrillic.
 */
const ofFiles = [...ofPrograms, 'cp1254', 'cp1251', 'koi8-r', 'cp866'];

/** The name that iconv-lite knows the encoding by. It reads a UTF's mark and byte order itself. */
export function encodingOf(bytes: Buffer, includeEncodings = ofFiles): string {
  // The detector also works out the language, which for every ball's body would cut REST to a third of its rate.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return (encoding ?? 'utf-8').toLowerCase().replace(/-(sig|le|be)$/, '');
}

export const decodeText = (bytes: Buffer, encoding = encodingOf(bytes)) => iconv.decode(bytes, encoding);
