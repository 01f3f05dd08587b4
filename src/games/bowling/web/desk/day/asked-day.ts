import { useEffect, useState } from 'preact/hooks';
import { addDays } from '#contract/days.ts';
import { linkTo } from '#web/browser/language.ts';

/** Date.parse takes the 30th of February, and a date field gives the year 2 while 2027 is being typed. */
export const isDay = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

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
