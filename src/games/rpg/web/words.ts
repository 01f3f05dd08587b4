import { wordsOf } from '#web/browser/language.ts';
import type en from './words/en.ts';

export const { general: t, play: g, tv: v, refusals: wording } = wordsOf<typeof en>('rpg');
