import type { ComponentChildren } from 'preact';
import { linkTo } from '../browser/language.ts';

export function LinkButton({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <a class="button" href={linkTo(to)}>
      {children}
    </a>
  );
}

interface TabsProps<Value> {
  readonly options: readonly (readonly [value: Value, text: string | number, spoken?: string])[];
  readonly current: Value | undefined;
  readonly hrefOf: (value: Value) => string;
}

/** Links to a page's views, with the one on show marked. */
export function Tabs<Value>({ options, current, hrefOf }: TabsProps<Value>) {
  return options.map(([value, text, spoken]) => (
    <a
      key={text}
      class="button"
      href={hrefOf(value)}
      aria-label={spoken}
      aria-current={value === current && 'page'}
    >
      {text}
    </a>
  ));
}
