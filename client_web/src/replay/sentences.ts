// The coach's findings in words, for `Words` to show.
import type { Hint, PlayedMove, Reason } from "../net/messages.ts";
import { said } from "../table/words.tsx";
import { text } from "../text/en/coach.ts";

export function reasonWords(reason: Reason, { live = false } = {}): string {
  const parts = { ...reason, card: said(reason.card ?? ""), cards: reason.cards?.map(said) ?? [] };
  // A newer server may know a fact that this page does not.
  return text.facts[reason.fact]?.(parts)[live ? 1 : 0] ?? reason.text;
}

export function doneWords(kind: PlayedMove["kind"], card?: string | null): string {
  return text.moves[kind](card ? said(card) : "")[0];
}

/** A move to make, where `top` is on the pile. */
export function adviceWords({ kind, card }: PlayedMove, top?: string | null): string {
  return text.moves[kind](said(card ?? top ?? ""))[1];
}

export function hintWords({ best, reasons: [reason] }: Hint, top: string | null): string {
  return `${text.hint(adviceWords(best, top))} ${reason ? reasonWords(reason, { live: true }) : ""}`;
}
