import { useEffect, useLayoutEffect } from "preact/hooks";
import { hidden } from "../ui/attention.ts";
import { dismiss, notices, toldByPage } from "./activity.ts";

/** Keeps a room's notices out of the bar while its page is `loading` or `tells` the same, and then counts them read. */
export function useTold(room: string, { loading, tells }: { loading: boolean; tells: boolean }): void {
  useLayoutEffect(() => {
    toldByPage.value = loading || tells ? room : "";
    return () => void (toldByPage.value = "");
  }, [loading || tells]);
  const read = tells && !hidden.value ? notices.value.filter((notice) => notice.room === room) : [];
  useEffect(() => read.forEach(dismiss), [read.length]);
}
