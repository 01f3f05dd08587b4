const asked = new URLSearchParams(location.search);
const known = [asked.get('lang') ?? '', ...navigator.languages].find((tag) => /^(en|pt)\b/i.test(tag));

export const language = /^pt/i.test(known ?? '') ? 'pt-BR' : 'en';

/** A page's words in the reader's language. The types keep the two sets alike. */
export function words<T>(texts: { en: T; pt: NoInfer<T> }): T {
  return language === 'en' ? texts.en : texts.pt;
}

/** A link to another page. It keeps `?lang=` and `?theme=`, and never carries a seat from one game into another. */
export function linkTo(path: string, parameters: Record<string, string> = {}): string {
  const kept = [...asked].filter(([name]) => name === 'lang' || name === 'theme');
  const search = new URLSearchParams([...new Map([...kept, ...Object.entries(parameters)])]).toString();
  return path + (search && `?${search}`);
}
