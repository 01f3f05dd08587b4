import type { LiveMatchFragment } from '#web/generated/graphql.ts';
import { occasionOf } from '../occasion.ts';
import { t, w } from '../words.ts';

function termsOf({ imported, entered, rated, pairing, turn, ply, ratingChanges }: LiveMatchFragment) {
  if (imported) return [t.importedMatch];
  if (entered) return [w.played, rated && t.ratedMatch];
  if (!turn) return [rated ? t.ratedMatch : t.casualMatch, rated && !ratingChanges && t.noRatingChanged];
  if (rated) return [t.ratedMatch, t.noTakebackRated, ply < 2 && t.notRatedYet];
  return [t.casualMatch, pairing && t.noTakebackInTournament];
}

/** What is at stake, why a button is missing, and where and when the match was played. */
export function About({ match }: { match: LiveMatchFragment }) {
  const occasion = (!match.turn || match.tags.length > 0) && occasionOf(match);
  return (
    <div class="about-match muted">
      <p>{termsOf(match).filter(Boolean).join(' ')}</p>
      {occasion && <p>{occasion}</p>}
    </div>
  );
}
