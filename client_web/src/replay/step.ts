// Which position is on show. It is kept in the address, so that it survives a reload.
import { useEffect, useRef, useState } from "preact/hooks";
import { address, navigate, path, query, setQuery } from "../router.tsx";

/** Safari refuses more than about three changes of address a second. */
const ADDRESS_MS = 350;

export type GoTo = (step: number) => void;

export function useStep(last: number): [number, GoTo] {
  const within = (step: number) => Math.max(0, Math.min(last, Math.trunc(step) || 0));
  const [step, setStep] = useState(() => within(Number(query.peek().get("step"))));
  const written = useRef(-ADDRESS_MS);

  useEffect(() => {
    const page = path.peek();
    function write() {
      if (path.peek() !== page || step === Number(query.peek().get("step"))) return;
      written.current = performance.now();
      setQuery("step", `${step}`);
    }
    const timer = setTimeout(write, written.current + ADDRESS_MS - performance.now());
    return () => clearTimeout(timer);
  }, [step]);

  useEffect(() => {
    function press(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!by || modified || (event.target as Element).closest?.("input, dialog:not(.chances-dialog)")) return;
      event.preventDefault();
      setStep((current) => within(current + by));
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [last]);

  return [step, (to) => setStep(within(to))];
}

/** Opens the puzzle at a step, or with `trying` false goes back to that step of the replay. */
export function setPuzzle(step: number, trying = true): void {
  const url = address();
  url.searchParams.delete("dialog");
  url.searchParams.set("step", `${step}`);
  if (trying) url.searchParams.set("try", `${step}`);
  else url.searchParams.delete("try");
  navigate(url.href, { replace: true });
}
