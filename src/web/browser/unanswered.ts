import { stored } from './storage.ts';

// A call that waits for the network dies with its page. The tab remembers that there was one.

const item = () => `placar.unanswered ${location.pathname}`;

let leftOver = stored('sessionStorage', item()) !== null;
stored('sessionStorage', item(), null);

export async function awaitingAnswer<T>(call: Promise<T>): Promise<T> {
  const here = item();
  stored('sessionStorage', here, 'yes');
  try {
    return await call;
  } finally {
    stored('sessionStorage', here, null);
  }
}

/** Whether this page was reloaded or left while a call had no answer. Only the first to ask is told. */
export function takeUnanswered(): boolean {
  const answer = leftOver;
  leftOver = false;
  return answer;
}
