import { wordsOf } from '#web/browser/language.ts';
import type en from './words/en.ts';

export const { general: g } = wordsOf<typeof en>('library');
