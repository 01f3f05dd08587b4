import type { Reply } from './endpoint.ts';

/** A file that is read a part at a time, as the client takes it. `name` is plain ASCII. */
export async function download<Cursor>(
  name: string,
  type: string,
  read: (after?: Cursor) => Promise<{ text: string; next?: Cursor | undefined }>,
): Promise<Reply> {
  // The first part is read before the reply begins, so that a refusal can still have its status.
  const first = await read();
  async function* chunks() {
    for (let part = first; ; part = await read(part.next)) {
      yield part.text;
      if (part.next === undefined) return;
    }
  }
  return { headers: attachment(name, type), chunks: chunks() };
}

export const attachment = (name: string, type: string) => ({
  'Content-Type': `${type}; charset=utf-8`,
  'Content-Disposition': `attachment; filename="${name}"`,
});
