import { useLayoutEffect, useState } from 'preact/hooks';

const measure = () => document.documentElement.clientHeight;

/** The pixels that are always in view. On a phone, 100vh also counts those behind the browser's own bars. */
export function useScreenHeight(): number {
  const [height, setHeight] = useState(measure);
  useLayoutEffect(() => {
    const update = () => setHeight(measure());
    addEventListener('resize', update);
    return () => removeEventListener('resize', update);
  }, []);
  return height;
}
