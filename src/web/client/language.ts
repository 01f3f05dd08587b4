const asked = new URLSearchParams(location.search).get('lang');
const known = [asked ?? '', ...navigator.languages].find((tag) => /^(en|pt)\b/i.test(tag));

export const language = /^pt/i.test(known ?? '') ? 'pt-BR' : 'en';

/** A page's words in the reader's language. The types keep the two sets alike. */
export function words<T>(texts: { en: T; pt: NoInfer<T> }): T {
  return language === 'en' ? texts.en : texts.pt;
}

/** A link to another page that keeps `?lang=` and `?theme=`. */
export const linkTo = (path: string) => path + location.search;
