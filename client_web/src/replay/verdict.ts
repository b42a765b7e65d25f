// What the coach makes of one move, whether it was played or is only tried. Pure.
import { text } from "#text/replay.ts";
import type { Decision, Hint, Option, PlayedMove, Reason } from "../net/messages.ts";
import { insteadWords, isSame, reasonWords } from "./sentences.ts";

const words = text.remark;

/** In per cent, as the server has it. */
const CLEAR_GAP = 5;

export type Verdict = Pick<Decision, "move" | "best" | "grade" | "loss" | "win_chance" | "by_score" | "options">;

export function verdictWords({ grade, move, best, options, by_score }: Verdict, top?: string | null): string {
  const advice = insteadWords(best, move, top);
  if (options.length === 1) return words.forced;
  if (grade === "ungraded") return words.outOfTime;
  if (grade === "best") return words.best;
  if (grade === "good") return by_score ? words.goodForGame(advice) : words.good(advice);
  return words.better(advice);
}

/** The move against which a hint's reasons defend the best. */
export const runnerUp = ([best, ...others]: Option[]) =>
  others.find(({ move }) => move.kind !== best.move.kind) ?? others[0];

/** What the figures of two options show. */
function differences(best: Option, worse: Option): Reason[] {
  const [spare, thrown] = [best.move.card!, worse.move.card];
  const found: Omit<Reason, "text">[] = [];
  if (best.deadwood! < worse.deadwood!) {
    found.push({ fact: "leaves", card: spare, deadwood: best.deadwood, before: worse.deadwood });
  }
  if (worse.danger! - best.danger! >= CLEAR_GAP) {
    found.push({ fact: "riskier", card: thrown, cards: [spare], chance: worse.danger, other: best.danger });
  }
  return found.map((reason) => ({ ...reason, text: "" }));
}

/** Why the best move is better. A hint's own reasons would not fit every move that can be tried. */
export function whyWords(of: Decision | Hint, tried?: PlayedMove): string[] {
  const { options, reasons } = of;
  if ("step" in of) return reasons.map((reason) => reasonWords(reason));
  const option = tried && options.find(({ move }) => isSame(move, tried));
  const hasGin = reasons.some(({ fact }) => fact === "gin" || fact === "big_gin");
  return !option || hasGin || [options[0], runnerUp(options)].includes(option)
    ? reasons.map((reason) => reasonWords(reason, { live: true }))
    : differences(options[0], option).map((reason) => reasonWords(reason));
}
