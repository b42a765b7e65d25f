// Keeps the keyboard and screen reader at the place where the next move is made.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PositionView } from "../../net/messages.ts";
import { isDiscarding } from "../position/queries.ts";
import type { Turn } from "./turn.ts";

function targets(position: PositionView, turn: Turn): string[] {
  if (!turn.active) return [".summary-game h2", ".summary h2"];
  if (turn.ending === "big_gin") return [".table-actions .primary"];
  if (turn.ending) return [".mine [data-lit]"];
  if (isDiscarding(position)) return [".mine [data-drawn]"];
  return [position.phase === "upcard" ? ".pile.discards" : ".pile.stock"];
}

/**
 * Moves focus on after a draw, at the start of a knock and when `stage` changes, and whenever the control that had it is
 * gone. It is left alone while the player is typing, and while they look through their hand in the opponent's turn.
 */
export function useFocusFlow(
  root: RefObject<HTMLElement | null>,
  position: PositionView,
  stage: string,
  turn: Turn,
  enabled: boolean,
): void {
  const had = document.activeElement as HTMLElement | null;
  const moment = [stage, position.drawn, turn.ending].join();
  const shown = useRef("");
  useLayoutEffect(() => {
    const arriving = !shown.current;
    const movedOn = shown.current !== moment;
    shown.current = moment;
    const lost = document.activeElement === document.body && had !== document.body;
    if (!enabled || document.activeElement?.closest("input, dialog")) return;
    if (arriving) return root.current!.querySelector("h1")!.focus();
    if (lost && !movedOn && had?.isConnected) return had.focus();
    if (!lost && !movedOn) return;
    targets(position, turn).map((target) => root.current!.querySelector<HTMLElement>(target)).find(Boolean)
      ?.focus({ preventScroll: true });
  });

  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (!turn.active || event.defaultPrevented || document.querySelector("dialog[open], input:focus")) return;
      if (event.key === "Escape") turn.cancel();
      if (/^Arrow(Left|Right)$/.test(event.key)) {
        root.current!.querySelector<HTMLElement>('.mine [tabindex="0"]')?.focus();
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
