import type { ComponentChildren } from "preact";
import { text } from "#text/site.ts";
import { Problem } from "./controls.tsx";
import type { Loaded } from "./hooks.ts";
import { Loading } from "./Page.tsx";

/** Shows what has loaded, or that it is on its way, or why it did not come. */
export function Fetched<T>({ from, children }: { from: Loaded<T>; children(data: T): ComponentChildren }) {
  if (from.data) return <>{children(from.data)}</>;
  if (!from.error) return <Loading />;
  return (
    <>
      <Problem>{from.error.message}</Problem>
      <div class="button-row">
        <button type="button" class="button" onClick={from.reload}>{text.retry}</button>
      </div>
    </>
  );
}
