// What the coach makes of one move, whether it was played or is only tried. Pure.
import { text } from "#text/replay.ts";
import type { Decision } from "../net/messages.ts";
import { insteadWords } from "./sentences.ts";

const words = text.remark;

export type Verdict = Pick<Decision, "move" | "best" | "grade" | "loss" | "win_chance" | "by_score" | "options">;

export function verdictWords({ grade, move, best, options, by_score }: Verdict, top?: string | null): string {
  const advice = insteadWords(best, move, top);
  if (options.length === 1) return words.forced;
  if (grade === "ungraded") return words.outOfTime;
  if (grade === "best") return words.best;
  if (grade === "good") return by_score ? words.goodForGame(advice) : words.good(advice);
  return words.better(advice);
}
