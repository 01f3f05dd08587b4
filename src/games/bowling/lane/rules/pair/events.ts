import { z } from 'zod';
import { storedFlag, storedId, storedNumber, storedText } from '#contract/stored.ts';
import { storedHandicap } from '../../../league/rules/events.ts';
import { scoreKinds } from '../../../league/rules/terms.ts';
import type { Card, LeaguePlace, Pair } from './pair.ts';

// The parts of a lane's events that are a league's. They too are stored for good.

const [count, number] = [storedNumber(0), storedNumber(1)];

const position = z.object({
  kind: z.enum(scoreKinds),
  bowler: number.optional(),
  name: storedText.optional(),
  person: storedId.optional(),
  average: count,
  handicap: count,
  blind: count,
  provisional: storedFlag,
});

const score = position.omit({ blind: true }).extend({ pins: count, typed: storedFlag });

export const slots = z.array(z.array(position.extend({ sheet: storedId.optional() }))).max(2);

export const card = z.object({
  version: count,
  name: storedText,
  games: number,
  terms: z.object({ handicap: storedHandicap.optional(), legalLineUp: number }),
  sides: z
    .array(
      z.object({
        team: number,
        name: storedText,
        lane: storedNumber(0, 1),
        lineUp: z.array(position),
        won: z.number(),
        games: z.array(z.object({ scratch: count, handicap: count }).nullable()),
        scores: z.array(z.array(score.nullable())).optional(),
      }),
    )
    .max(2),
}) satisfies z.ZodType<Card>;

export const meeting = z.object({
  league: storedId,
  week: number,
  lanes: z.array(storedId).length(2),
  card,
  slots,
});

export const pair = meeting.extend({ moves: count, revision: count }) satisfies z.ZodType<Pair>;

export const leaguePlace = z.object({
  league: storedId,
  week: number,
  party: storedId,
  team: number,
  position: number,
}) satisfies z.ZodType<LeaguePlace>;
