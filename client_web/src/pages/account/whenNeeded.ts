import { signal } from "@preact/signals";
import type * as Prompts from "./prompts.ts";

const loaded = signal<typeof Prompts | null>(null);

/** The prompts, once they have been fetched. Nobody asked for them, so a failure is not reported. */
export function whenNeeded(): typeof Prompts | null {
  if (!loaded.value) import("./prompts.ts").then((module) => loaded.value = module, () => {});
  return loaded.value;
}
