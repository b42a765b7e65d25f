import { strictEqual } from "node:assert";
import { keyOf } from "./shortcuts.ts";

const PRESSES = [
  ["Russian", "з", "KeyP", "p"],
  ["Russian capitals", "З", "KeyP", "p"],
  ["Russian, off the letters", "х", "BracketLeft", "х"],
  ["Greek", "κ", "KeyK", "k"],
  ["Hebrew", "ג", "KeyD", "d"],
  ["Hebrew", "'", "KeyW", "w"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Hindi", "्", "KeyD", "d"],
  ["AZERTY", "w", "KeyZ", "w"],
  ["AZERTY", "z", "KeyW", "z"],
  ["AZERTY", ",", "KeyM", ","],
  ["AZERTY", "?", "KeyM", "?"],
  ["QWERTZ", "z", "KeyY", "z"],
  ["Dvorak", "p", "KeyR", "p"],
  ["Dvorak", "l", "KeyP", "l"],
  ["Dvorak", ",", "KeyW", ","],
  ["Turkish F", "ı", "KeyR", "ı"],
  ["BÉPO", "é", "KeyW", "é"],
  ["any", "Dead", "KeyD", "dead"],
];

Deno.test("a shortcut is the Latin letter on the key that was pressed", () => {
  for (const [layout, key, code, meant] of PRESSES) strictEqual(keyOf({ key, code }), meant, `${layout} ${code}`);
  strictEqual(keyOf({}), "");
});
