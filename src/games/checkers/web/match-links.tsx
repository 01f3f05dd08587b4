import type { PairingFragment } from '#web/generated/graphql.ts';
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
            <a class="stacked" href={matchLink(match.id)}>
              <span>
                <b>{first}</b> × <b>{second}</b>
              </span>
              <small class="muted">{t.variants[match.variant]}</small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
