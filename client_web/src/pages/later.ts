import type { ComponentChildren, ComponentProps, FunctionComponent } from "preact";
import { lazy } from "../ui/lazy.tsx";
import type * as Rest from "./rest.ts";

/** A component from rest.ts, which is fetched when the first of them is shown. */
export function later<Name extends keyof typeof Rest>(name: Name, meanwhile?: ComponentChildren) {
  type Props = ComponentProps<typeof Rest[Name]> & object;
  return lazy(async () => (await import("./rest.ts"))[name] as FunctionComponent<Props>, meanwhile);
}
