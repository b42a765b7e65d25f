// The table's requests to the server.
import { useRef, useState } from "preact/hooks";
import { text as site } from "#text/site.ts";
import { text } from "#text/table.ts";
import { sendReady } from "../../fair/entropy.ts";
import { request, RequestError } from "../../net/connection.ts";
import type { Move, Rivalry, View } from "../../net/messages.ts";
import { roomView, sendMove } from "../../net/rooms.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { opponentOf } from "../players.ts";
import type { Advice } from "../position/guide.ts";
import { predictView } from "../position/predict.ts";
import { canGin } from "../position/queries.ts";

/** Plays moves. Each is shown at once, and if the server refuses it the cards go back and `tell` says why. */
export function useMoves(view: View, tell: (notice: string) => void): [View, (move: Move) => void] {
  const [predicted, setPredicted] = useState<View | null>(null);
  const accepted = useRef(Promise.resolve(true));
  const shown = predicted && predicted.version > view.version ? predicted : view;

  async function send(move: Move, earlier: Promise<boolean> | true): Promise<boolean> {
    const prediction = predictView(shown, move);
    setPredicted(prediction);
    tell("");
    try {
      if (!await earlier) return false;
      // A prediction cannot know that the card taken made gin.
      if (earlier !== true && move.kind === "discard" && canGin(roomView(view.room).peek() ?? view)) {
        throw new Error(text.why.ginKept);
      }
      await (move.kind === "ready" ? sendReady(shown) : sendMove(shown, move));
      return true;
    } catch (error) {
      setPredicted(null);
      tell(error instanceof RequestError && error.code === "stale" ? text.why.stale : (error as Error).message);
      return false;
    } finally {
      setPredicted((current) => current === prediction ? null : current);
    }
  }

  // A move made on a prediction goes out only once the move before it has been accepted.
  return [shown, (move) => accepted.current = send(move, shown === view || accepted.current)];
}

export function useRivalry(view: View): Rivalry | undefined {
  const opponent = opponentOf(view);
  const player = opponent?.bot ? "" : opponent?.id;
  return useLoaded(
    async () => player ? (await request("rivalry", { player })).rivalry : undefined,
    [player, view.game, !!view.result],
  ).data;
}

/** The coach's advice for the position on show, once it has been asked for. */
export function useHint(view: View): [Advice | null, () => void] {
  const [hint, setHint] = useState<Advice & { version: number }>();
  async function ask() {
    const { room, version } = view;
    if (hint?.version === version && hint.move) return setHint(undefined);
    setHint({ version, words: text.hint.thinking });
    try {
      const [{ hint, version }, { hintWords }] = await Promise.all([
        request("hint", { room }),
        import("../../replay/sentences.ts"),
      ]);
      setHint({ version, move: hint.best, words: hintWords(hint, view.top_discard) });
    } catch (error) {
      setHint({ version, words: error instanceof RequestError ? error.message : site.notLoaded });
    }
  }
  return [hint?.version === view.version ? hint : null, ask];
}
