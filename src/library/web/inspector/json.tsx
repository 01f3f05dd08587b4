import type { ComponentChildren } from 'preact';

const longestLine = 44;

/** Indented JSON in which whatever is short stays on one line, so that a hand of cards does not fill the screen. */
function laidOut(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(
    ([key, part]) => (isList ? '' : `${JSON.stringify(key)}: `) + laidOut(part, inner),
  );
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  const line = parts.join(', ');
  if (line.length <= longestLine) return open + line + close;
  const isFlat = isList && value.every((part) => typeof part !== 'object');
  return `${open}\n${inner}${isFlat ? line : parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

interface Props {
  readonly title: string;
  readonly value: unknown;
  readonly class?: string;
  /** Goes between the two. */
  readonly children?: ComponentChildren;
}

export function JsonCard({ title, value, class: kind = '', children }: Props) {
  return (
    <section class={`card ${kind}`}>
      <h2>{title}</h2>
      {children}
      {value !== undefined && (
        <pre role="group" aria-label={title} tabIndex={0}>
          {laidOut(value)}
        </pre>
      )}
    </section>
  );
}

export function Fault({ what, why }: { what: string; why: string }) {
  return (
    <p class="fault wrap">
      {what} <code>{why}</code>
    </p>
  );
}
