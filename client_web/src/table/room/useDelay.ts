import { useEffect, useState } from "preact/hooks";
import { onPush } from "../../net/connection.ts";
import type { Pushes } from "../../net/messages.ts";

/** The server says it again every two seconds for as long as it is true. */
const LASTS = 3500;

/** In words, why the server is keeping this work waiting, if it is. It is forgotten when `about` changes. */
export function useDelay(
  room: string | null,
  work: Pushes["delay"]["work"],
  about?: unknown,
  name = "",
): string | undefined {
  const [said, say] = useState<{ words: string; about: unknown }>();
  useEffect(() =>
    onPush("delay", (push) => {
      if (push.room !== room || push.work !== work) return;
      import("../../replay/sentences.ts").then(
        ({ delayWords }) => say({ words: delayWords(push, name), about }),
        () => {},
      );
    }), [room, about, name]);
  useEffect(() => {
    const timer = said && setTimeout(() => say(undefined), LASTS);
    return () => clearTimeout(timer);
  }, [said]);
  return said?.about === about ? said?.words : undefined;
}
