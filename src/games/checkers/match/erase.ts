import { seatIn, type Eraser } from '#contract/erasure.ts';
import { foldCase } from '#contract/names.ts';
import { nameIn } from '../pdn/header.ts';
import type { Event, Player, Tag } from './rules/events.ts';
import { longestTagValue } from './rules/set-up.ts';
import type { Side } from './rules/side.ts';

const playerTags = /^(White|Black|P1|P2)$/i;
const peopleTags = /^(Annotator|Arbiter)$/i;
const teamTags = /^(White|Black)Team$/i;
/** Facts of the game. So is any other tag that has no letter in it. */
const namelessTags =
  /^(Round|Board|Result(Format)?|GameType|Variant|FEN|SetUp|PlyCount|ECO|Termination|Mode|TimeControl\w*|(Event|UTC|Move)?(Date|Times?)|(White|Black)(Time|Clock|Elo|Rating|Title|Type))$/i;

export function erase(event: Event, eraser: Eraser, id: string): Event {
  const holderOf = (side: Side) => `${id} ${side}`;
  const onSide = <Name extends string | undefined>(side: Side, name: Name, { person }: Player = {}) => {
    eraser.belongs(seatIn(id, side), holderOf(side));
    return eraser.name(name, { what: 'player', holder: holderOf(side), person });
  };
  if (event.type === 'SideGiven') return { ...event, name: onSide(event.side, event.name, event) };
  if (event.type !== 'MatchCreated' && event.type !== 'MatchImported' && event.type !== 'MatchEntered')
    return event;

  const players = { BLACK: event.black, WHITE: event.white };
  const valueOf = ({ name, value }: Tag): string => {
    const bearer = { what: 'tag', holder: `${id} ${name}` };
    const sides = /^Black/i.test(name) ? (['BLACK', 'WHITE'] as const) : (['WHITE', 'BLACK'] as const);
    const named = playerTags.test(name) ? nameIn(value) : undefined;
    const side = named && sides.find((each) => foldCase(players[each]?.name ?? '') === foldCase(named));
    if (side) {
      const erased = onSide(side, named, players[side]);
      return erased === named ? value : erased;
    }
    if (namelessTags.test(name) || !/\p{L}/u.test(value)) return value;
    if (playerTags.test(name) || peopleTags.test(name)) {
      for (const each of sides) eraser.belongs(bearer.holder, holderOf(each));
      return eraser.name(value, bearer);
    }
    const longest = Math.max(longestTagValue, value.length);
    if (!teamTags.test(name)) return eraser.text(value, bearer, longest);
    eraser.belongs(bearer.holder, holderOf(sides[0]));
    return eraser.group(value, bearer, longest);
  };
  const { black, white, tags } = event;
  return {
    ...event,
    ...(black && { black: { ...black, name: onSide('BLACK', black.name, black) } }),
    ...(white && { white: { ...white, name: onSide('WHITE', white.name, white) } }),
    ...(tags && { tags: tags.map((tag) => ({ ...tag, value: valueOf(tag) })) }),
  };
}
