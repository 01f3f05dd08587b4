import { useEffect, useState } from 'preact/hooks';
import { stored } from '#web/browser/storage.ts';

/** What has been typed in a week's grid, by team, position and game. With no text, it is only who an empty cell is for. */
export type Draft = Readonly<
  Partial<Record<string, { readonly bowler: string; readonly text?: string | undefined }>>
>;

/** Kept on the device, so that a reload loses nothing and two tabs show the same. An undefined cell is taken out. */
export function useDraft(league: string, week: number): [Draft, (changes: Draft) => void] {
  const item = `placar.grid ${league.toLowerCase()} ${week}`;
  const read = () => JSON.parse(stored('localStorage', item) ?? '{}') as Draft;
  const [draft, setDraft] = useState(read);
  useEffect(() => {
    const heed = ({ key }: StorageEvent) => key === item && setDraft(read());
    addEventListener('storage', heed);
    return () => removeEventListener('storage', heed);
  }, [item]);
  const change = (changes: Draft) =>
    setDraft((now) => {
      const text = JSON.stringify({ ...now, ...changes });
      stored('localStorage', item, text === '{}' ? null : text);
      return JSON.parse(text) as Draft;
    });
  return [draft, change];
}
