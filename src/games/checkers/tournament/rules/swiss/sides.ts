import type { Contender, Hand } from './contender.ts';

const surplus = ({ sides }: Contender) => sides.reduce<number>((total, side) => total + side, 0);

/** The side that they have had less often, or else not the last. 0 before a first game. */
const due = (contender: Contender) => -(Math.sign(surplus(contender)) || (contender.sides.at(-1) ?? 0));

/** Whether it would be their third running, or their third more than of the other side. */
function isExcess(contender: Contender, side: Hand): boolean {
  const { sides } = contender;
  return (sides.at(-1) === side && sides.at(-2) === side) || Math.abs(surplus(contender) + side) >= 3;
}

/** How many of the two would have a side to excess, and how many would get the side that they are due. */
function outcome(higher: Contender, lower: Contender, side: Hand) {
  const other = side === 1 ? -1 : 1;
  return {
    side,
    excesses: Number(isExcess(higher, side)) + Number(isExcess(lower, other)),
    content: Number(due(higher) === side) + Number(due(lower) === other),
  };
}

/** Where both are due the same side: the greater need, then the opposite of when they last differed, then rank. */
function preferred(higher: Contender, lower: Contender): number {
  const need = surplus(lower) - surplus(higher);
  if (need !== 0) return need;
  for (let back = -1; higher.sides.at(back) && lower.sides.at(back); back--)
    if (higher.sides.at(back) !== lower.sides.at(back)) return lower.sides.at(back) ?? 0;
  return due(higher);
}

/** The better way for two to sit, with the side of the higher. `otherwise` decides between two who have not played. */
export function sidesFor(higher: Contender, lower: Contender, otherwise: Hand = 1) {
  const [first, second] = [outcome(higher, lower, 1), outcome(higher, lower, -1)];
  const forFirst =
    second.excesses - first.excesses ||
    first.content - second.content ||
    preferred(higher, lower) ||
    otherwise;
  return forFirst > 0 ? first : second;
}
