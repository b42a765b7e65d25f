import { navigate } from "../router.tsx";

/** Opens the puzzle at a step, or with `trying` false goes back to that step of the replay. */
export function setPuzzle(step: number, trying = true): void {
  const url = new URL(location.href);
  url.searchParams.delete("dialog");
  url.searchParams.set("step", `${step}`);
  if (trying) url.searchParams.set("try", `${step}`);
  else url.searchParams.delete("try");
  navigate(url.href, { replace: true });
}
