import { batch, computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { text } from "#text/site.ts";
import { matchRoute } from "./routes.ts";

export const path = signal(location.pathname);
export const query = signal(new URLSearchParams(location.search));
/** The route that is shown, and then its parameters. */
export const shown = computed(() => matchRoute(path.value));

function follow(): void {
  batch(() => {
    path.value = location.pathname;
    query.value = new URLSearchParams(location.search);
  });
}

export function navigate(to: string, { replace = false } = {}): void {
  const from = location.pathname;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  follow();
  if (location.pathname !== from) scrollTo(0, 0);
}

/** Sets or removes one query parameter, without adding a step for the Back button. */
export function setQuery(name: string, value: string | null): void {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  navigate(url.href, { replace: true });
}

/** Names the browser's tab for as long as a page is shown. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? text.pageTitle(title) : text.title;
  }, [title]);
}

/** Makes ordinary links within the site change the page without loading it again. */
export function startRouter(): void {
  addEventListener("popstate", follow);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.download) return;
    if (link.origin !== location.origin || link.getAttribute("href")!.startsWith("#")) return;
    event.preventDefault();
    navigate(link.href);
  });
}
