// The rules that this player last chose for a new room.
import { computed } from "@preact/signals";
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

/** One hand has no target and no bonuses at the end, and the server refuses a choice that says otherwise. */
const GAME_ONLY = ["target", "line_bonus", "game_bonus", "shutout_bonus"];

export function inForce(rules: ShortRules): ShortRules {
  const options = Object.entries(rules).filter(([option]) => !(rules.single_hand && GAME_ONLY.includes(option)));
  return Object.fromEntries(options) as ShortRules;
}

/** It keeps a game's options while one hand is chosen, for when a game is chosen again. */
export const pickedRules = stored<ShortRules>("rules", { preset: "classic" });
export const chosenRules = computed(() => inForce(pickedRules.value));
export const chosenClock = stored<keyof typeof CLOCKS>("clock", "none");

export function friendRoomOptions(): Requests["create"] {
  return { rules: chosenRules.value, clock: CLOCKS[chosenClock.value] };
}

export function isChanged(rules: ShortRules): boolean {
  return Object.keys(rules).length > 1;
}

export function nameOf(rules: ShortRules): string {
  const { single_hand, ...rest } = inForce(rules);
  // Hollywood without its three games is the classic game.
  if (rest.preset === "hollywood" && rest.hollywood === false) {
    rest.preset = "classic";
    delete rest.hollywood;
  }
  const name = isChanged(rest) ? text.changed(rest.preset) : text.preset(rest.preset);
  return single_hand ? text.oneHand(name) : name;
}

export function choiceInBrief(withClock: boolean): string {
  const rules = nameOf(chosenRules.value);
  return withClock && CLOCKS[chosenClock.value] ? text.timed(rules, text.clocks[chosenClock.value]) : rules;
}
