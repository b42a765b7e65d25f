import { text } from "#text/analysis.ts";
import type { PlayKind, PlayView, PositionView } from "../net/messages.ts";
import { inFull } from "../rules/edit.ts";
import { Button } from "../ui/Button.tsx";
import { useDialog } from "../ui/Dialog.tsx";
import { inlineCard, Sentence } from "../ui/Sentence.tsx";
import { CardPicker } from "./CardPicker.tsx";
import type { Board } from "./link.ts";
import { after, drawsOpenToThem, possibleCards } from "./trying.ts";

const words = text.theirs;

interface Props {
  board: Board;
  position: PositionView;
  /** Stands in for the question. */
  notice?: string;
  play(...plays: PlayView[]): void;
}

const theirs = (kind: PlayKind, card: string | null = null) => ({ seat: 1, kind, card });

/** The dialog that asks for their discard, after each way to draw. */
export const useTheirDraws = () => ({ draw_stock: useDialog("they-draw"), draw_discard: useDialog("they-take") });

/** The opponent's reply, which the player chooses for them: how they draw, and then what they discard. */
export function TheirTurn({ board, position, notice, play }: Props) {
  const { phase, top_discard, on_fiftieth, draws_left } = position;
  const dialogs = useTheirDraws();
  const way = (["draw_stock", "draw_discard"] as const).find((kind) => dialogs[kind].isOpen);
  const draws = way && phase !== "discard" ? [theirs(way)] : [];
  const isLast = on_fiftieth || (phase === "discard" && !draws_left && !inFull(board.line.rules).fiftieth_card);
  return (
    <>
      <p role="status" class={notice ? "table-prompt remark" : "table-prompt"}>
        <Sentence>{notice || (isLast ? words.last : words.ask)}</Sentence>
      </p>
      {!isLast && (
        <div class="table-actions">
          {phase === "upcard"
            ? <Button onPress={() => play(theirs("pass"))}>{words.pass}</Button>
            : <Button onPress={dialogs.draw_stock.open}>{phase === "draw" ? words.draw : words.discard}</Button>}
          {drawsOpenToThem(position).includes("draw_discard") && (
            <Button onPress={dialogs.draw_discard.open}>
              <span>
                <Sentence>{words.take(inlineCard(top_discard!))}</Sentence>
              </span>
            </Button>
          )}
        </div>
      )}
      {way && (
        <CardPicker
          title={words.which}
          offered={possibleCards(after(board, ...draws).line).discards}
          onPick={(card) => play(...draws, theirs("discard", card))}
          onClose={dialogs[way].close}
        />
      )}
    </>
  );
}
