import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** An element's size in pixels, for a drawing whose text and marks must not shrink with the screen. */
export function useSize<Kind extends Element>(initial = { width: 300, height: 300 }) {
  const element = useRef<Kind>(null);
  const [size, setSize] = useState(initial);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width)
        setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
