import { batch, computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { text } from "#text/site.ts";
import { server } from "./net/connection.ts";
import { matchRoute } from "./routes.ts";

export const path = signal(location.pathname);
export const query = signal(new URLSearchParams(location.search));
/** What follows the #. */
export const fragment = signal(location.hash.slice(1));
/** The route that is shown, and then its parameters. */
export const shown = computed(() => matchRoute(path.value));

/** The query parameters that open something over a page. Each has a step in the history, so that Back closes it. */
const LAYERS = ["dialog", "try"];

const layersOf = (search: string) => LAYERS.filter((name) => new URLSearchParams(search).has(name)).length;

/** The history goes back in its own time, and these changes to it wait until it has. */
let waiting: (() => void)[] | null = null;

function show({ pathname, search, hash }: URL | Location): void {
  batch(() => {
    path.value = pathname;
    query.value = new URLSearchParams(search);
    fragment.value = hash.slice(1);
  });
}

/** Writes an address in the history, first taking back the steps of whatever it closes. */
function record(url: URL, replace: boolean): void {
  const again = () => record(url, replace);
  if (waiting) return void waiting.push(again);
  const samePage = url.pathname === location.pathname;
  const steps: number = history.state?.steps ?? 0;
  const closed = steps - (samePage ? layersOf(url.search) : 0);
  if (closed > 0) {
    waiting = [again];
    history.go(-closed);
  } else if (!samePage) {
    history[replace ? "replaceState" : "pushState"](null, "", url);
    scrollTo(0, 0);
  } else if (layersOf(url.search) > layersOf(location.search)) history.pushState({ steps: steps + 1 }, "", url);
  else if (replace || url.href === location.href) history.replaceState(history.state, "", url);
  else history.pushState(null, "", url);
}

function followHistory(): void {
  const changes = waiting;
  waiting = null;
  if (changes) return changes.forEach((change) => change());
  if (location.pathname === path.peek() && layersOf(location.search) < layersOf(`${query.peek()}`)) {
    // Back only closes. What changed meanwhile, such as the step of a replay, stays.
    const below = new URLSearchParams(location.search);
    const url = Object.assign(address(), { hash: location.hash });
    for (const name of LAYERS) if (!below.has(name)) url.searchParams.delete(name);
    history.replaceState(history.state, "", url);
  }
  show(location);
}

/** The address on show, which `location` can be a moment behind. */
export function address(): URL {
  return Object.assign(new URL(location.href), {
    pathname: path.peek(),
    search: `${query.peek()}`,
    hash: fragment.peek(),
  });
}

export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, address());
  record(url, replace);
  show(url);
}

/** Sets or removes one query parameter. Only one that opens something adds a step for the Back button. */
export function setQuery(name: string, value: string | null): void {
  const url = address();
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  navigate(url.href, { replace: true });
}

/** Takes the place of every page's title, to call the player away from it. */
export const callingTitle = signal("");

/** Names the browser's tab for as long as a page is shown. */
export function useTitle(title?: string): void {
  const words = callingTitle.value || title;
  const { name } = server.value;
  useEffect(() => {
    document.title = words ? text.pageTitle(words, name) : text.title(name);
  }, [words, name]);
}

/** Makes ordinary links within the site change the page without loading it again. */
export function startRouter(): void {
  addEventListener("popstate", followHistory);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.download) return;
    if (link.origin !== location.origin || link.getAttribute("href")!.startsWith("#")) return;
    event.preventDefault();
    navigate(link.href);
  });
}
