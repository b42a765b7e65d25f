import { text } from "#text/site.ts";

export const DAY = 86_400;
const UNITS = [["day", DAY], ["hour", 3600], ["minute", 60]] as const;

/** "3 hours ago" or "in 2 days", for a time in Unix seconds. */
export function fromNow(time: number): string {
  const gap = time - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(gap) >= size) ?? ["second", Infinity];
  return text.ago(Math.round(gap / size), unit);
}
