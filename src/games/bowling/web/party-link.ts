import type { Link } from '#web/ui/share.tsx';
import { keypadPath } from './paths.ts';
import { k } from './words.ts';

/** The keypad of one party, which follows it from lane to lane and ends with its clearing. */
export const partyLink = (alley: string, scoreboard: string): Link => ({
  label: k.party,
  path: keypadPath(alley),
  fragment: { party: scoreboard },
  grant: { game: 'BOWLING', id: scoreboard },
});
