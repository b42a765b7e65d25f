// Cards against play in whole points. Pure.
import type { Margin } from "../net/messages.ts";

/** Each hand's margin from one seat's side. The running total is what is rounded, so the rows add up to the game's. */
export function marginsFor(hands: Margin[], seat: number): Margin[] {
  const sided = (figure: number) => seat ? 0 - figure : figure;
  let exact = 0;
  return hands.map(({ points, play }) => {
    const before = Math.round(exact);
    const whole = Math.round(exact += play) - before;
    return { points: sided(points), play: sided(whole), cards: sided(points - whole) };
  });
}

export function summed(hands: Margin[]): Margin {
  const total = (part: keyof Margin) => hands.reduce((sum, hand) => sum + hand[part], 0);
  return { points: total("points"), play: total("play"), cards: total("cards") };
}
