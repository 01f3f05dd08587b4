import { linkTo } from '../browser/language.ts';
import type { Destination } from './navigation.ts';

interface Props {
  readonly title: string;
  readonly links: readonly Destination[];
  readonly class?: string;
}

/** A part of the site's links, with the page on show marked. */
export function SectionLinks({ title, links, class: kind = '' }: Props) {
  if (links.length === 0) return null;
  return (
    <nav class={`section-links ${kind}`} aria-label={title}>
      {links.map(({ path, parameters, text }) => (
        <a key={path} href={linkTo(path, parameters)} aria-current={path === location.pathname && 'page'}>
          {text}
        </a>
      ))}
    </nav>
  );
}
