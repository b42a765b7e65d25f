import type { RulesView } from "../net/messages.ts";
import type { ShortRules } from "./choice.ts";
import { PRESETS } from "./presets.ts";

/** One hand has no target and no bonuses at the end, and the server refuses a choice that says otherwise. */
const GAME_ONLY = ["target", "line_bonus", "game_bonus", "shutout_bonus"];

export function inFull(rules: ShortRules): RulesView {
  return { ...(PRESETS[rules.preset] ?? PRESETS.classic), ...rules };
}

export function inShort(rules: RulesView): ShortRules {
  const base = inFull({ preset: rules.preset });
  const changes = Object.entries(rules).filter(([option, value]) =>
    value !== base[option as keyof RulesView] && !(rules.single_hand && GAME_ONLY.includes(option))
  );
  return { preset: rules.preset, ...Object.fromEntries(changes) };
}
