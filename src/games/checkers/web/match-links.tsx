import type { PairingFragment } from '#web/generated/graphql.ts';
import './match-links.css';
import { matchLink, nameOf } from './sides.ts';
import { t } from './words.ts';
import { sidesOf } from '../match/rules/variant.ts';

export function MatchLinks({ matches }: { matches: readonly PairingFragment[] }) {
  return (
    <ul class="rows match-links">
      {matches.map((match) => {
        const [first, second] = sidesOf(match.variant).map((side) => nameOf(match, side));
        return (
          <li key={match.id}>
            <a href={matchLink(match.id)}>
              <b class="clip">{first}</b> × <b class="clip">{second}</b>
              <span class="muted">{t.variants[match.variant]}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
