// Calling a player who is looking at another tab.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const CALLING_ICON = "data:image/svg+xml," + encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="#f0c668"/>' +
    '<path d="M32 13v22m0 15v1" stroke="#2a2008" stroke-width="11" stroke-linecap="round"/></svg>',
);

export const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => hidden.value = document.hidden);

const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]')!;
const usualIcon = icon.href;
let callers = 0;

export function useCallingIcon(calling: boolean): void {
  useEffect(() => {
    if (!calling) return;
    callers++;
    icon.href = CALLING_ICON;
    return () => void (--callers || (icon.href = usualIcon));
  }, [calling]);
}
