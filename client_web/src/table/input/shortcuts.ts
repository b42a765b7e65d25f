// A shortcut presses whichever control names its key in `aria-keyshortcuts`, so it can do nothing that a click cannot.
import { useLayoutEffect } from "preact/hooks";
import { stored } from "../../prefs.ts";

/** Letter keys can be turned off, since speech input and some screen readers type them by accident. */
export const letterKeys = stored("letter-keys", true);

function press(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest?.("input, textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  // A key held down must not select a card and then discard it.
  if (event.repeat) return event.key === "Enter" ? event.preventDefault() : undefined;
  if (event.key?.length === 1 && !letterKeys.value) return;
  const control = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")]
    .find((element) => element.getAttribute("aria-keyshortcuts")!.toLowerCase() === event.key?.toLowerCase());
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
