import { useEffect, useState } from 'preact/hooks';
import { stored } from '#web/browser/storage.ts';

const item = 'placar.member';

/** The member whom the desk, or an open server's user, said is playing on this tab. */
export function useChosenMember(): string {
  const [id, setId] = useState(stored('sessionStorage', item) ?? '');
  useEffect(() => {
    const changed = (event: Event) => setId((event as CustomEvent<string>).detail);
    addEventListener(item, changed);
    return () => removeEventListener(item, changed);
  }, []);
  return id;
}

export function chooseMember(person: string | null): void {
  dispatchEvent(new CustomEvent(item, { detail: stored('sessionStorage', item, person) ?? '' }));
}
