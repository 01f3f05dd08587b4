import { variants } from '../../../match/rules/variant.ts';
import { cardsOf, countOf, pointsOn } from '../cards.ts';
import { present, type Tournament } from '../tournament.ts';
import type { Contender } from './contender.ts';

/** Those who are to be paired, by points, then rating, then number. */
export function contendersOf(tournament: Tournament): Contender[] {
  const cards = cardsOf(tournament);
  const { first } = variants[tournament.settings.variant];
  const pointsBefore = (entrant: number) => pointsOn(cards[entrant - 1]?.slice(0, -1));
  const ratingOf = ({ number }: Contender) => tournament.entrants[number - 1]?.rating ?? -1;
  const contenders = present(tournament).map((number): Contender => {
    const card = cards[number - 1] ?? [];
    const played = card.filter(({ kind }) => kind === 'PLAYED');
    const lastOpponent = card.at(-1)?.opponent;
    return {
      number,
      points: pointsOn(card),
      met: played.flatMap(({ opponent }) => opponent ?? []),
      sides: played.map(({ side }) => (side === first ? 1 : -1)),
      hadFreePoints: card.some(({ kind, points }) => (kind === 'BYE' || kind === 'FORFEIT') && points > 0),
      missed: countOf(card, 'MISSED'),
      dropped: lastOpponent !== undefined && pointsBefore(lastOpponent) < pointsBefore(number),
    };
  });
  return contenders.sort((a, b) => b.points - a.points || ratingOf(b) - ratingOf(a) || a.number - b.number);
}
