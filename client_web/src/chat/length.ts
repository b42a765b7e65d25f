import { CHAT_LENGTH } from "../net/constants.ts";

/** A line as the server will keep it. */
export function tidy(typed: string): string {
  return typed.normalize().replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** By how many characters, as a reader counts them, a line is too long. A browser that cannot count leaves it to the server. */
export function excess(typed: string): number {
  if (typed.length <= CHAT_LENGTH || !("Segmenter" in Intl)) return 0;
  return Math.max(0, [...new Intl.Segmenter().segment(tidy(typed))].length - CHAT_LENGTH);
}
