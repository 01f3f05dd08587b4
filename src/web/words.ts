import { wordsOf } from './browser/language.ts';
import type en from './words/en.ts';

export const { common, refusals: sharedWording } = wordsOf<typeof en>('shell');
