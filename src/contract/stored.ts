import { z } from 'zod';

// What the schemas of events share. They accept all that any release has stored, so none may become stricter.

/** Half a character cannot be written to a row. */
export const storedText = z.string().refine((text) => text.isWellFormed(), 'has half a character');

export const storedId = z.string().regex(/^[\w:-]{1,128}$/, 'is not an id');

export const storedNumber = (min: number, max = 2 ** 31 - 1) => z.int().min(min).max(max);

/** The end of the year 9999, beyond which an export could not write a time. */
export const latestTime = 253_402_300_799_999;

/** Milliseconds since 1970. */
export const storedTime = storedNumber(0, latestTime);

/** Set or left out. */
export const storedFlag = z.literal(true).optional();
