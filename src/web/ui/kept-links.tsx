import { linkTo } from '../browser/language.ts';
import { idsKeptFor } from '../browser/secret.ts';

/** The way back to each page that this device has a link to. Its holder may be refused the list that has it. */
export function KeptLinks({ sort, pathOf }: { sort: string; pathOf: (id: string) => string }) {
  return (
    <>
      {idsKeptFor(pathOf).map((id) => (
        <a key={id} class="button primary wrap" href={linkTo(pathOf(id))}>
          {`${sort}: ${id}`}
        </a>
      ))}
    </>
  );
}
