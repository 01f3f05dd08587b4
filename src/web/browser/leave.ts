const patienceMs = 10_000;

/**
 * Goes to another page. This one takes taps until that has loaded, so a call that awaits this stays busy meanwhile.
 * It resolves if the user comes back, or the other page does not come.
 */
export function leaveTo(url: string): Promise<void> {
  location.assign(url);
  return new Promise((resolve) => {
    setTimeout(resolve, patienceMs);
    addEventListener('pageshow', () => resolve(), { once: true });
  });
}
