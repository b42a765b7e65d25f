import { glide, pictureIn } from "./animation.ts";

/** The card stays put until the pointer has moved this far, in pixels. */
const SLACK = 14;

export interface Point {
  x: number;
  y: number;
}

/** Whether a point lies on an element, or within `margin` pixels of it. */
export function isOver({ x, y }: Point, element: Element | null | undefined, margin = 0): boolean {
  const box = element?.getBoundingClientRect();
  return !!box && x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;
}

/** Lets the card in a pressed slot follow the pointer. A real drag ends in `drop`, and is then not also a click. */
export function startDrag(press: PointerEvent, slot: HTMLElement, drop: (at: Point, distance: number) => void): void {
  if (press.button || !press.isPrimary) return;
  const picture = pictureIn(slot);
  const listening = new AbortController();
  let dragging = false;

  function follow(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    dragging ||= Math.hypot(x, y) > SLACK;
    if (!dragging) return;
    slot.toggleAttribute("data-dragged", true);
    picture.getAnimations().forEach((animation) => animation.cancel());
    picture.style.transform = `translate(${x}px, ${y}px)`;
  }

  function release(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!dragging) return;
    const from = picture.getBoundingClientRect();
    picture.style.transform = "";
    slot.removeAttribute("data-dragged");
    glide(slot, from);
    if (event.type === "pointercancel") return;
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    const { clientX: x, clientY: y } = event;
    drop({ x, y }, Math.hypot(x - press.clientX, y - press.clientY));
  }

  const options = { signal: listening.signal };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
}
