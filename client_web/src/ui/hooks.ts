import { useEffect, useRef, useState } from "preact/hooks";
import { status } from "../net/connection.ts";

interface Action {
  /** Runs `work`, unless the last is still running: a double click makes one room, not two. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  /** Why the last one failed. */
  problem: string;
}

export function useAction(): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    setBusy(running.current = true);
    setProblem("");
    try {
      await work();
    } catch (error) {
      setProblem((error as Error).message);
    } finally {
      setBusy(running.current = false);
    }
  }
  return { run, busy, problem };
}

export interface Loaded<T> {
  data?: T;
  error?: Error;
  reload(): void;
}

/** Loads something from the server, and again after each reconnection and, if asked, every few seconds in view. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[] = [], everySeconds = 0): Loaded<T> {
  const [result, setResult] = useState<{ data?: T; error?: Error }>({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((last) => last + 1);
  const online = status.value === "online";
  useEffect(() => {
    if (!online) return;
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ data }),
      (error) => wanted && setResult((last) => ({ ...last, error })),
    );
    const refresh = () => everySeconds && !document.hidden && reload();
    const timer = everySeconds ? setInterval(refresh, everySeconds * 1000) : undefined;
    document.addEventListener("visibilitychange", refresh);
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [online, round, ...keys]);
  return { ...result, reload };
}

/** The time in seconds by this device's clock, renewed every second. Only differences between readings are true. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now() / 1000;
}
