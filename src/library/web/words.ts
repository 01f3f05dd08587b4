import { wordsOf } from '#web/browser/language.ts';
import type en from './words/en.ts';

export const { general: g, played } = wordsOf<typeof en>('library');
