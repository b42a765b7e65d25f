// The board's requests, and their refusals in words for someone who has never seen a line's plays.
import { text } from "#text/analysis.ts";
import { request, type RequestError } from "../net/connection.ts";
import type { Hint, PositionView } from "../net/messages.ts";
import { type Loaded, useLoaded } from "../ui/hooks.ts";
import { inlineCard } from "../ui/Sentence.tsx";
import { type Board, boardPath } from "./link.ts";

let latest: { path: string; position: PositionView } | undefined;

/** A board is laid out before it is opened, in case it is refused, so the latest is kept. */
export async function layOut(board: Board): Promise<PositionView> {
  const path = boardPath(board);
  if (latest?.path !== path) latest = { path, position: (await request("position", board.line)).position };
  return latest.position;
}

/** The coach's advice on this board, and never on an earlier one. */
export function useAdvice(board?: Board): Loaded<Hint> {
  const path = board && boardPath(board);
  const { data, reload } = useLoaded(async () => {
    try {
      return { path, hint: board && (await request("analyse", board.line)).hint };
    } catch (error) {
      return { path, error: error as Error };
    }
  }, [path]);
  return data && data.path === path ? { data: data.hint, error: data.error, reload } : { reload };
}

/** Why the line cannot be, if that is what the error says. It is for `Sentence` to show. */
export function whyImpossible(error: Error): string | undefined {
  const { reason = "", parts } = error as RequestError;
  const card = inlineCard(`${parts?.card}`);
  const words = text.refused;
  switch (reason) {
    case "dealt_count":
      return words.dealt(Number(parts.count));
    case "dealt_twice":
    case "play_in_your_hand":
    case "play_in_their_hand":
    case "play_in_the_pile":
      return words.twoPlaces(card);
    case "play_not_held":
      return words.notHeld(card);
    case "play_just_taken":
      return words.justTaken(card);
    case "play_ends_hand":
      return words.over;
    case "target_reached":
      return words.gameOver(Number(parts.target));
    case "both_at_target":
      return words.bothWon(Number(parts.target));
    case "column_count":
    case "single_hand_score":
      return words.scoreAndRules;
    case "bad_rules":
      return words.badRules;
    default:
      return reason.startsWith("play_") ? words.illegal : undefined;
  }
}
