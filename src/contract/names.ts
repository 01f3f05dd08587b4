// The pages import this too, so it needs no library and nothing that an old browser lacks.

export const longestName = 60;

/** What does not show, yet shapes a flag, a keycap, an emoji, or a letter of a script such as Persian or Sinhala. */
const shaping =
  /\u{1f3f4}[\u{e0020}-\u{e007f}]{2,7}|\ufe0f\u20e3|(?![\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{DI}])[\p{L}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}][\p{Join_Control}\p{Variation_Selector}\u180e]{1,2}/u;
const turning = /[\u202a-\u202e\u2066-\u2069]/u;
const unseen = /[\p{DI}\u2800]/u;
const strays = new RegExp(`(${shaping.source}|${turning.source})|${unseen.source}`, 'gu');

/** Drops what pasted text brings along unseen. Text that has nothing else stays, so that such a name can be told. */
function withoutStrays(text: string): string {
  if (!unseen.test(text)) return text;
  const shown = text.replace(strays, '$1');
  return shown.trim() === '' ? text : shown;
}

/** Whether a name shows, and keeps to its own line and order on a screen. */
export const isLegible = (name: string) =>
  /(?![\p{DI}\u2800])[\p{L}\p{N}\p{S}\p{P}]/u.test(name) &&
  !turning.test(name) &&
  !/[\p{Mn}\p{Me}]{5}/u.test(name);

/** Whether a text has 1 to `most` characters, where a pair of surrogates is one. */
export const isWithin = (text: string, most: number) =>
  text !== '' && (text.length <= most || (text.length <= 2 * most && Array.from(text).length <= most));

/** A name as it is kept, or undefined where the text cannot be one. */
export function tidyName(given: string, longest = longestName): string | undefined {
  const text = withoutStrays(given)
    .normalize('NFC')
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  return isWithin(text, longest) && !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text) ? text : undefined;
}

/** What a name is matched by, where case and stray invisible characters do not count. */
export function foldCase(text: string): string {
  // The round trip through upper case joins ß with ss, and final sigma with sigma.
  return withoutStrays(text).toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

/** What an erasure puts in place of a name. In an arena's key it has a hyphen. */
export const neutralNames = /anon[ -][\da-f]{8}/i;

const neutral = new RegExp(`^${neutralNames.source}(-\\d+)?$`, 'i');

export const isNeutral = (name: string) => neutral.test(name);
