import { language } from '#web/browser/language.ts';
import en from './en.ts';
import pt from './pt.ts';

/** They are in no `words` folder, since every page loads those. */
export const w = { en, 'pt-BR': pt }[language];
