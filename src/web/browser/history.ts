import { linkTo } from './language.ts';
import { watching } from './secret.ts';

// Safari throws at the 101st change in 30 s, which a held arrow key would reach. These keep below that.
const [spanMs, mostAtOnce, laterMs] = [30_000, 50, 700];

let recent = 0;
let later: ReturnType<typeof setTimeout> | undefined;

/** Sets the address and the state that a reload or the back button comes back to. */
export function keepInHistory(path: string, parameters: Record<string, string>, state: unknown = null): void {
  function write(): void {
    recent++;
    setTimeout(() => recent--, spanMs);
    history.replaceState(state, '', linkTo(path, { ...parameters, ...(watching && { watch: '' }) }));
  }
  clearTimeout(later);
  if (recent < mostAtOnce) write();
  else later = setTimeout(write, laterMs);
}
