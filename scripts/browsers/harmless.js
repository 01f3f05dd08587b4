/**
 * What a page may use though a target lacks it. A `feature` takes in all that are under it, and `where` narrows it
 * to the findings whose file or selector contains that text.
 */
export const harmless = [
  {
    feature: 'api.Document.moveBefore',
    where: 'preact',
    why: 'Preact asks for it, and else inserts the node.',
  },
  { feature: 'api.SubmitEvent.submitter', where: 'dialog-polyfill', why: 'It is read only where it exists.' },
  { feature: 'api.HTMLDialogElement', where: 'dialog', why: 'dialog-polyfill stands in for it.' },
  { feature: 'css.selectors.backdrop', why: 'dialog-polyfill adds an element, which is styled alike.' },
  { feature: 'api.Navigator.wakeLock', where: 'awake.ts', why: 'It is asked for only where it exists.' },
  { feature: 'api.WakeLockSentinel', where: 'awake.ts', why: 'Only a browser that has it gives one.' },
  {
    feature: 'api.CookieChangeEvent.changed',
    where: 'web/league/',
    why: "It is a field of the server's reply.",
  },
  { feature: 'css.at-rules.page', why: "Paper has the browser's own margins." },
  { feature: 'css.properties.accent-color', why: "A slider has the browser's own colour." },
  {
    feature: 'css.properties.scroll-margin-top',
    why: 'What has the focus may be under a bar until the page is scrolled.',
  },
  { feature: 'css.properties.break-after', why: 'A heading may be the last line of a sheet of paper.' },
  { feature: 'css.properties.color-scheme', why: "Scroll bars and a list's choices stay light." },
  { feature: 'css.properties.cursor', why: 'An iPhone has no pointer.' },
  { feature: 'css.properties.resize', why: 'An iPhone has no handle to drag.' },
  { feature: 'css.properties.-webkit-tap-highlight-color', why: 'A Mac has no taps.' },
  { feature: 'css.properties.font-family', why: 'The next font in the list is used.' },
  {
    feature: 'css.selectors.focus-visible',
    where: ':not(:focus-visible)',
    why: 'The focus ring shows after a tap as well as after a key.',
  },
  {
    feature: 'css.selectors.has',
    where: ':has(dialog .problem)',
    why: "A dialog's refusal also shows, dimmed, on the page behind it.",
  },
];
