import type { ComponentChildren, ComponentProps, FunctionComponent } from "preact";
import { lazy } from "../ui/lazy.tsx";
import type * as Secondary from "./secondary.ts";

/** A component from secondary.ts, which is fetched when the first of them is shown. */
export function lazyPage<Name extends keyof typeof Secondary>(name: Name, meanwhile?: ComponentChildren) {
  type Props = ComponentProps<typeof Secondary[Name]> & object;
  return lazy(async () => (await import("./secondary.ts"))[name] as FunctionComponent<Props>, meanwhile);
}
