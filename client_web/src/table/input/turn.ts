// What a press means. Nothing leaves the hand on one press: a card is selected first, and a knock is begun first.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { text } from "#text/table.ts";
import type { Move, PositionView } from "../../net/messages.ts";
import { inlineCard } from "../../ui/Sentence.tsx";
import { type Ending, whyNoDiscard, whyNoDraw } from "../position/prompts.ts";
import { isDiscarding, isMyTurn } from "../position/queries.ts";

interface Choice {
  selected: string | null;
  ending: Ending;
  /** Why the last press did nothing. */
  remark: string;
}

const NOTHING: Choice = { selected: null, ending: null, remark: "" };

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(position: PositionView, handKey: string, onMove?: (move: Move) => void) {
  // A choice lasts for one step of play, so that a card selected earlier is never discarded by a single press.
  const step = [handKey, position.phase, position.turn, position.stock_count, position.taken];
  const choice = useMemo(() => signal(NOTHING), step);
  const { selected, remark } = choice.value;
  const mustKnock = !!position.legal.knock && !position.legal.discard;
  const ending = choice.value.ending ?? (mustKnock ? "knock" : null);

  const choose = (change: Partial<Choice>) => choice.value = { ...choice.value, remark: "", ...change };

  function play(move: Move) {
    choose(NOTHING);
    onMove?.(move);
  }

  function objection(card: string): string {
    if (!isDiscarding(position)) return whyNoDiscard(position);
    if (card === position.taken) return text.why.taken(inlineCard(card));
    return ending === "knock" && !position.legal.knock?.includes(card) ? text.why.noKnock(inlineCard(card)) : "";
  }

  function part(card: string) {
    const kind = ending === "knock" ? "knock" : "discard";
    if (ending !== "big_gin" && position.legal[kind]?.includes(card)) play({ kind, card });
    else if (objection(card)) choose({ selected: null, remark: objection(card) });
  }

  function pressCard(card: string) {
    if (ending === "big_gin") return;
    if (isDiscarding(position) && objection(card)) choose({ selected: null, remark: objection(card) });
    else if (card !== selected) choose({ selected: card });
    else if (isMyTurn(position)) part(card);
    else choose({ selected: null });
  }

  function draw(kind: "draw_stock" | "draw_discard") {
    if (position.legal[kind]) play({ kind });
    else choose({ remark: whyNoDraw(position, kind) });
  }

  return {
    active: !!onMove && position.turn !== null,
    selected,
    ending,
    remark,
    mustKnock,
    play,
    part,
    pressCard,
    draw,
    begin: (ending: Ending) => choose({ selected: null, ending }),
    cancel: () => choose(NOTHING),
    say: (remark: string) => choose({ remark }),
  };
}
