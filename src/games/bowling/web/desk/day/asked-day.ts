import { useEffect, useState } from 'preact/hooks';
import { isDay } from '#contract/days.ts';
import { linkTo } from '#web/browser/language.ts';

function dayInAddress(): string | undefined {
  const day = new URLSearchParams(location.search).get('day') ?? '';
  return isDay(day) ? day : undefined;
}

/** The day in the page's address. Today has none, so a desk that is left open goes on to the next day by itself. */
export function useAskedDay(today: string | undefined): [string | undefined, (day: string) => void] {
  const [asked, setAsked] = useState(dayInAddress);
  useEffect(() => {
    const follow = () => setAsked(dayInAddress());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  function show(day: string): void {
    if (day === (dayInAddress() ?? today)) return;
    history.pushState(null, '', linkTo(location.pathname, day === today ? {} : { day }));
    setAsked(dayInAddress());
  }
  return [asked, show];
}
