import { useLayoutEffect } from "preact/hooks";
import { hidden } from "../ui/attention.ts";
import { dismiss, notices, toldByPage } from "./activity.ts";

/**
 * Keeps a room's notices out of the bar while its page is `loading` or `tells` the same, and then counts them read.
 * That of a game that has `ended` is dismissed before it is made, since the server cannot tell that the page is awake.
 */
export function useTold(room: string, loading: boolean, tells: boolean, ended?: number | null): void {
  useLayoutEffect(() => {
    toldByPage.value = loading || tells ? room : "";
    return () => void (toldByPage.value = "");
  }, [loading || tells]);
  const ids = notices.value.filter((notice) => notice.room === room).map(({ id }) => id);
  if (ended) ids.push(`${room}:${ended}`);
  const read = tells && !hidden.value ? ids : [];
  useLayoutEffect(() => read.forEach(dismiss), [read.join()]);
}
