import type { ComponentChildren } from 'preact';
import { linkTo } from '#web/browser/language.ts';
import { keepTokenFor, watching } from '#web/browser/secret.ts';

interface Props {
  readonly path: string;
  readonly parameters?: Record<string, string>;
  readonly class?: string;
  /** False where this page's token is no good there. */
  readonly carries?: boolean;
  readonly children: ComponentChildren;
}

/** A link to a page on which this page's token is good too, as a tournament's is on its matches. */
export function Carrying({ path, parameters, class: kind = 'button', carries = true, children }: Props) {
  const carry = () => carries && keepTokenFor(path);
  // A link that is opened in another tab gets no click.
  return (
    <a
      class={kind}
      href={linkTo(path, { ...parameters, ...(watching && { watch: '' }) })}
      onPointerDown={carry}
      onClick={carry}
    >
      {children}
    </a>
  );
}
