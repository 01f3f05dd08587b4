/** Reads an item, after setting it to `value` or, with null, removing it. Where storage is switched off, nothing is kept. */
export function stored(
  storage: 'localStorage' | 'sessionStorage',
  item: string,
  value?: string | null,
): string | null {
  try {
    if (value === null) window[storage].removeItem(item);
    else if (value !== undefined) window[storage].setItem(item, value);
    return window[storage].getItem(item);
  } catch {
    return value ?? null;
  }
}

/** Removes every item whose name matches. */
export function unstore(storage: 'localStorage' | 'sessionStorage', names: RegExp): void {
  try {
    for (const item of Object.keys(window[storage])) if (names.test(item)) window[storage].removeItem(item);
  } catch {
    // Where storage is switched off, there is nothing to remove.
  }
}
