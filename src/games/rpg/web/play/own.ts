import { stored } from '#web/browser/storage.ts';
import { arenaPath } from '../entities.ts';

/** The character that this tab, or else this device, last played in an arena. With `id`, that becomes the one. */
export function ownCharacter(arena: string, id?: string): string | null {
  const item = `placar.side ${arenaPath(arena, 'play')}`;
  const ofDevice = stored('localStorage', item, id);
  return stored('sessionStorage', item, id) ?? ofDevice;
}
