// What a press means. Nothing leaves the hand on one press: a card is selected first, and a knock is begun first.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { text } from "#text/table.ts";
import type { Move, View } from "../../net/messages.ts";
import { inlineCard } from "../../ui/Sentence.tsx";
import { type Ending, isDiscarding, isMyTurn, whyNoDiscard, whyNoDraw } from "../position/prompts.ts";

interface Choice {
  selected: string | null;
  ending: Ending;
  /** Why the last press did nothing. */
  remark: string;
}

const NOTHING: Choice = { selected: null, ending: null, remark: "" };

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(view: View, onMove?: (move: Move) => void) {
  // A choice lasts for one step of play, so that a card selected earlier is never discarded by a single press.
  const step = [view.room, view.game, view.hand_number, view.phase, view.turn, view.stock_count, view.taken];
  const choice = useMemo(() => signal(NOTHING), step);
  const { selected, remark } = choice.value;
  const mustKnock = !!view.legal.knock && !view.legal.discard;
  const ending = choice.value.ending ?? (mustKnock ? "knock" : null);

  const choose = (change: Partial<Choice>) => choice.value = { ...choice.value, remark: "", ...change };

  function play(move: Move) {
    choose(NOTHING);
    onMove?.(move);
  }

  function objection(card: string): string {
    if (!isDiscarding(view)) return whyNoDiscard(view);
    if (card === view.taken) return text.why.taken(inlineCard(card));
    return ending === "knock" && !view.legal.knock?.includes(card) ? text.why.noKnock(inlineCard(card)) : "";
  }

  function part(card: string) {
    const kind = ending === "knock" ? "knock" : "discard";
    if (ending !== "big_gin" && view.legal[kind]?.includes(card)) play({ kind, card });
    else if (objection(card)) choose({ selected: null, remark: objection(card) });
  }

  function pressCard(card: string) {
    if (ending === "big_gin") return;
    if (isDiscarding(view) && objection(card)) choose({ selected: null, remark: objection(card) });
    else if (card !== selected) choose({ selected: card });
    else if (isMyTurn(view)) part(card);
    else choose({ selected: null });
  }

  function draw(kind: "draw_stock" | "draw_discard") {
    if (view.legal[kind]) play({ kind });
    else choose({ remark: whyNoDraw(view, kind) });
  }

  return {
    active: !!onMove && view.turn !== null,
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
