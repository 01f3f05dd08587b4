import { language } from '#web/browser/language.ts';
import { wording } from '../words.ts';
import en from './words-en.ts';
import pt from './words-pt.ts';

/** Every page loads what is in `words/`, a wall screen too. Only the coach and the study board load these. */
export const c = { en, 'pt-BR': pt }[language];

export const coachWording = { ...wording, ...c.refusals };
