import { language } from '#web/browser/language.ts';
import type { Point } from './entities.ts';

const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

export const number = (value: number) => numbers.format(value || 0);

export const place = ({ x, y }: Point) => `(${number(x)}; ${number(y)})`;

/** Rounded up, so that a near miss never reads as in range. */
export const tooFar = (metres: number) => number(Math.ceil(metres * 100 - 1e-8) / 100);

export const seconds = (ms: number) => number(Math.ceil(ms / 100) / 10);
export const roundedDown = (metres: number) => number(Math.floor(metres * 10) / 10);
