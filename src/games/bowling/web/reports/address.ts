import { linkTo } from '#web/browser/language.ts';
import { reportsPath } from '../paths.ts';
import { figureNames, type FigureName } from './figures.tsx';
import type { Range } from './range.ts';

const asked = new URLSearchParams(location.search);
const [from, to] = [asked.get('from') ?? asked.get('to'), asked.get('to') ?? asked.get('from')];

/** One date alone is that day. With none, the page shows whichever day is today. */
export const askedRange: Range | undefined = from !== null && to !== null ? { from, to } : undefined;

export const askedFigure = figureNames.find((name) => name === asked.get('chart')) ?? 'visits';

export const reportLink = (range: Range | undefined, figure: FigureName) =>
  linkTo(reportsPath, { ...range, ...(figure !== 'visits' && { chart: figure }) });
