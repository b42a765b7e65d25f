// A shortcut presses whichever control names its key in `aria-keyshortcuts`, so it can do nothing that a click cannot.
import { useLayoutEffect } from "preact/hooks";
import { stored } from "../../prefs.ts";

/** Letter keys can be turned off, since speech input and some screen readers type them by accident. */
export const letterKeys = stored("letter-keys", true);

/** The Latin letter that was typed, wherever its key lies. Keyboards for other scripts show QWERTY's beside their own. */
export function keyOf({ key = "", code = "" }: { key?: string; code?: string }): string {
  const otherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const hebrewW = key === "'" && code === "KeyW";
  return (otherScript || hebrewW ? code.match(/^Key(.)$/)?.[1] ?? key : key).toLowerCase();
}

function press(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest?.("input, textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  // A key held down must not select a card and then discard it.
  if (event.repeat) return event.key === "Enter" ? event.preventDefault() : undefined;
  const key = keyOf(event);
  if (key.length === 1 && !letterKeys.value) return;
  const control = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")]
    .find((element) => element.getAttribute("aria-keyshortcuts")!.toLowerCase() === key);
  if (!control) return;
  event.preventDefault();
  control.click();
}

export function useShortcuts(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
