import { useEffect, useState } from 'preact/hooks';
import { placar } from '#web/browser/placar.ts';
import { keptTokenFor } from '#web/browser/secret.ts';
import { stored } from '#web/browser/storage.ts';
import { arenaPath } from '../entities.ts';

/** The character that this tab, or else this device, last played in an arena. With `id`, that becomes the one. */
export function ownCharacter(arena: string, id?: string): string | null {
  const item = `placar.side ${arenaPath(arena, 'play')}`;
  const ofDevice = stored('localStorage', item, id);
  return stored('sessionStorage', item, id) ?? ofDevice;
}

/** Whether this device has a link to a character here that is still in force. Undefined until the server has said. */
export function useOwnLink(arena: string): boolean | undefined {
  const token = keptTokenFor(arenaPath(arena, 'play'));
  const [inForce, setInForce] = useState(token === null ? false : undefined);
  useEffect(() => {
    if (token === null) return;
    placar.faultOf(token).then(
      (fault) => setInForce(fault === null),
      // The players' page will find out.
      () => setInForce(true),
    );
  }, [token]);
  return inForce;
}
