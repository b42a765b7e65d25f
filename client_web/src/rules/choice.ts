// The rules that this player last chose for a new room.
import { text } from "#text/presets.ts";
import { DEFAULT_CLOCK, LONGEST_CLOCK } from "../net/constants.ts";
import type { ClockTerms, Requests, RulesView } from "../net/messages.ts";
import { stored } from "../prefs.ts";

/** A preset, and only those options that differ from it. */
export type ShortRules = Partial<RulesView> & { preset: string };

export const CLOCKS = {
  none: null,
  brisk: DEFAULT_CLOCK,
  relaxed: { turn: 120, reserve: 300 },
  daily: LONGEST_CLOCK,
} satisfies Record<string, ClockTerms | null>;

export const chosenRules = stored<ShortRules>("rules", { preset: "classic" });
export const chosenClock = stored<keyof typeof CLOCKS>("clock", "none");

export function friendRoomOptions(): Requests["create"] {
  return { rules: chosenRules.value, clock: CLOCKS[chosenClock.value] };
}

export function isChanged(rules: ShortRules): boolean {
  return Object.keys(rules).length > 1;
}

export function nameOf(rules: ShortRules): string {
  return isChanged(rules) ? text.changed(rules.preset) : text.preset(rules.preset);
}

export function choiceInBrief(withClock: boolean): string {
  const rules = nameOf(chosenRules.value);
  return withClock && CLOCKS[chosenClock.value] ? text.timed(rules, text.clocks[chosenClock.value]) : rules;
}
