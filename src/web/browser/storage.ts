type Store = 'localStorage' | 'sessionStorage';

/** Reads an item, after setting it to `value` or, with null, removing it. Where storage is switched off, nothing is kept. */
export function stored(storage: Store, item: string, value?: string | null): string | null {
  try {
    if (value === null) window[storage].removeItem(item);
    else if (value !== undefined) window[storage].setItem(item, value);
    return window[storage].getItem(item);
  } catch {
    return value ?? null;
  }
}

/** The names of the items. Where storage is switched off, there are none. */
export function itemsIn(storage: Store): string[] {
  try {
    return Object.keys(window[storage]);
  } catch {
    return [];
  }
}

/** Removes every item whose name matches. */
export function unstore(storage: Store, names: RegExp): void {
  for (const item of itemsIn(storage)) if (names.test(item)) stored(storage, item, null);
}
