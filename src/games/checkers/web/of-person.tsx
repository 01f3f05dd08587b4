import { useState } from 'preact/hooks';
import { useQuery } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { runs } from '#web/browser/rights.ts';
import {
  GiveSideDocument,
  PersonMatchesDocument,
  type MatchResult,
  type Side,
} from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { PersonRatings } from './ladder/of-person.tsx';
import { matchLink, nameOf } from './sides.ts';
import { PersonTournaments } from './tournament/of-person.tsx';
import { t } from './words.ts';
import { moment } from '#web/browser/dates.ts';
import { opponent } from '../match/rules/side.ts';

function outcomeOf(result: MatchResult | null | undefined, side: Side): string {
  if (!result) return t.outcomes.playing;
  if (result === 'DRAW' || result === 'NO_RESULT') return t.results[result];
  return result === `${side}_WON` ? t.outcomes.won : t.outcomes.lost;
}

export default function PersonCheckers(props: SectionProps) {
  return (
    <>
      <PersonTournaments {...props} />
      <PersonRatings {...props} />
      <PersonMatches {...props} />
    </>
  );
}

function PersonMatches({ person: { id, name, formerIds }, server, action, again }: SectionProps) {
  const { after, buttons } = usePaging();
  const matches = useQuery(PersonMatchesDocument, { id, after }, again).data?.person?.matches;
  const [wrong, setWrong] = useState<{ match: string; side: Side }>();
  if (!matches) return null;
  return (
    <section class="card">
      <h2>{t.checkers}</h2>
      {matches.nodes.length === 0 && <p class="muted">{t.noneYet}</p>}
      <ul class="rows with-buttons own-matches">
        {matches.nodes.map((match) => {
          const side = [id, ...formerIds].includes(match.black.person ?? '') ? 'BLACK' : 'WHITE';
          return (
            <li key={match.id}>
              <a class="stacked" href={matchLink(match.id)}>
                <b class="clip">{`${outcomeOf(match.result, side)} × ${nameOf(match, opponent(side))}`}</b>
                <small class="clip muted">
                  {[moment.format(new Date(match.createdAt)), t.variants[match.variant], t.sides[side]].join(
                    ' · ',
                  )}
                </small>
              </a>
              {runs(server) && !match.rated && (
                <button aria-label={t.notMine(name)} onClick={() => setWrong({ match: match.id, side })}>
                  ×
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {buttons(matches.pageInfo)}
      {wrong && (
        <Confirm
          title={t.takeBack}
          text={t.notMineSure}
          onYes={() =>
            void action.save(() => mutate(GiveSideDocument, { ...wrong, person: null }), {
              undo: () => mutate(GiveSideDocument, { ...wrong, person: id }),
            })
          }
          onClose={() => setWrong(undefined)}
        />
      )}
    </section>
  );
}
