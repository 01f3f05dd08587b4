import { useState } from 'preact/hooks';

/** The fields of a form whose values are held by the page. Those that the user has not changed follow what is stored. */
export function useChanges<Fields extends object>(stored: Fields) {
  const [changes, setChanges] = useState<Partial<Fields>>({});
  return {
    shown: { ...stored, ...changes },
    changes,
    /** What the changed fields have stored, for an Undo. */
    before: Object.fromEntries(Object.entries(stored).filter(([name]) => name in changes)) as Partial<Fields>,
    change: (more: Partial<Fields>) => setChanges((earlier) => ({ ...earlier, ...more })),
  };
}
