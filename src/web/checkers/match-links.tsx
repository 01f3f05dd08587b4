import type { PairingFragment } from '../generated/graphql.ts';
import './match-links.css';
import { matchLink, nameOf } from './sides.ts';
import { t } from './words.ts';

export function MatchLinks({ matches }: { matches: readonly PairingFragment[] }) {
  return (
    <ul class="rows match-links">
      {matches.map((match) => (
        <li key={match.id}>
          <a href={matchLink(match.id)}>
            <b class="clip">{nameOf(match, 'BLACK')}</b> × <b class="clip">{nameOf(match, 'WHITE')}</b>
            <span class="muted">{t.variants[match.variant]}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
