// Written by client_web/generate.py from the server's definitions. Do not edit.

import type { RulesView } from "../net/messages.ts";

const CLASSIC: RulesView = {
  "preset": "classic",
  "target": 100,
  "single_hand": false,
  "knock_limit": 10,
  "gin_bonus": 20,
  "undercut_bonus": 10,
  "big_gin_bonus": null,
  "line_bonus": 20,
  "game_bonus": 100,
  "shutout_bonus": 100,
  "next_dealer": "winner",
  "spades_double": false,
  "fiftieth_card": false,
  "open_pile": false,
  "hollywood": false,
};

export const PRESETS: Record<string, RulesView> = {
  classic: { ...CLASSIC },
  online: { ...CLASSIC, preset: "online", gin_bonus: 25, undercut_bonus: 25 },
  modern: {
    ...CLASSIC,
    preset: "modern",
    gin_bonus: 25,
    undercut_bonus: 25,
    big_gin_bonus: 31,
    line_bonus: 25,
    shutout_bonus: "double",
    next_dealer: "alternate",
  },
  oklahoma: { ...CLASSIC, preset: "oklahoma", target: 150, knock_limit: "upcard", spades_double: true },
  straight: { ...CLASSIC, preset: "straight", knock_limit: 0 },
  hollywood: { ...CLASSIC, preset: "hollywood", hollywood: true },
};

export const BOUNDS = {
  "target": [1, 1000],
  "knock_limit": [0, 10],
  "gin_bonus": [0, 100],
  "undercut_bonus": [0, 100],
  "big_gin_bonus": [0, 200],
  "line_bonus": [0, 100],
  "game_bonus": [0, 500],
  "shutout_bonus": [0, 500],
};
