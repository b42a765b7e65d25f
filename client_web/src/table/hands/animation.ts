// Cards travel from where they were last drawn to where they are now. A card's slot, which takes the clicks, is in its
// new place at once; only the picture inside it moves, so animation never delays input.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const TRAVEL_MS = 340;
const DEAL_STAGGER_MS = 22;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const slotsIn = (root: HTMLElement | null) => [...root?.querySelectorAll<HTMLElement>("[data-card]") ?? []];
export const pictureIn = (slot: Element) => slot.firstElementChild as HTMLElement;

/** Moves a slot's picture home from `from`. */
export function glide(slot: HTMLElement, from: DOMRect, delay = 0): void {
  const picture = pictureIn(slot);
  picture.getAnimations().forEach((animation) => animation.cancel());
  const to = slot.getBoundingClientRect();
  if (reducedMotion.matches || !to.width || !from.width) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  picture.animate({ transform: [start, "none"] }, {
    duration: delay > TRAVEL_MS ? TRAVEL_MS * 2 : TRAVEL_MS,
    delay,
    easing: "cubic-bezier(0.25, 0.8, 0.3, 1)",
    fill: "backwards",
  });
}

function snapshot(root: HTMLElement | null) {
  return new Map(
    slotsIn(root).map((slot) => [slot.dataset.card!, {
      slot,
      home: slot.getBoundingClientRect(),
      seen: pictureIn(slot).getBoundingClientRect(),
    }]),
  );
}

/**
 * Animates every `[data-card]` under `root` across a render. A card that is new starts from the first of the places
 * that its `data-from` names. When `deal` changes to a new value, every card starts from the stock.
 */
export function useCardAnimation(root: RefObject<HTMLElement | null>, deal: string | null): void {
  const before = snapshot(root.current);
  const dealt = useRef<string | null>(null);
  useLayoutEffect(() => {
    const slots = slotsIn(root.current);
    if (deal && deal !== dealt.current) {
      dealt.current = deal;
      const stock = slots.find((slot) => slot.dataset.card === "stock")?.getBoundingClientRect();
      if (stock) slots.forEach((slot, index) => glide(slot, stock, index * DEAL_STAGGER_MS));
      return;
    }
    for (const slot of slots) {
      const old = before.get(slot.dataset.card!);
      const { x, y, width } = slot.getBoundingClientRect();
      if (old?.slot === slot && old.home.x === x && old.home.y === y && old.home.width === width) continue;
      const start = old ?? slot.dataset.from?.split(" ").map((place) => before.get(place)).find(Boolean);
      if (start) glide(slot, start.seen, Number(slot.dataset.delay ?? 0));
    }
  });
}
