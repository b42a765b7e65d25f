import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Which of the three layouts fits, whether it is short of height, and whether a side panel fits beside it. */
function layoutOf(width: number, height: number): string {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (width > height && height < 33 * rem) return "flat";
  if (width < 40 * rem || height > width * 1.1) return height < 46 * rem ? "tall short" : "tall";
  return width >= 72 * rem ? "wide roomy" : "wide";
}

export function useLayout(table: RefObject<HTMLElement | null>): string {
  const [layout, setLayout] = useState(() => layoutOf(innerWidth, innerHeight));
  useLayoutEffect(() => {
    const element = table.current!;
    const observer = new ResizeObserver(() => setLayout(layoutOf(element.offsetWidth, element.offsetHeight)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return layout;
}
