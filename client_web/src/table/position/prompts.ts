// What just happened, what to do now, and why a move is not allowed. Pure.
import { text } from "#text/table.ts";
import type { View } from "../../net/messages.ts";
import { inlineCard, opponentName } from "../../ui/Sentence.tsx";

const WARN_AT_DRAWS = 4;
const WARN_AT_PILE_TURNS = 6;
const LAPSES_THAT_LOSE = 3;

export const isMyTurn = (view: View) => view.turn === view.seat;
export const isDiscarding = (view: View) => isMyTurn(view) && view.phase === "discard";
export const canGin = (view: View) => view.knocks.some((knock) => !knock.deadwood);
export const stockIsLow = (view: View) => view.draws_left <= WARN_AT_DRAWS;

/** The card that the opponent took from the pile, if that was in the turn now on show. */
export function takenByOpponent({ last, previous, seat }: View): string | null {
  const draw = last?.kind === "discard" ? previous : last;
  return draw?.kind === "draw_discard" && draw.seat !== seat ? draw.card : null;
}

export function news(view: View): string {
  const { last } = view;
  const name = opponentName(view);
  if (!last) return view.dealer === view.seat ? text.news.youDealt : text.news.theyDealt(name);
  const mine = last.seat === view.seat;
  const card = last.card ? inlineCard(last.card) : "";
  const taken = takenByOpponent(view);
  switch (last.kind) {
    case "pass":
      return mine ? text.news.youPassed : text.news.theyPassed(name);
    case "draw_stock":
      return mine ? card && text.news.youDrew(card) : text.news.theyDrew(name);
    case "draw_discard":
      return mine ? text.news.youTook(card) : text.news.theyTook(name, card);
    case "discard":
      if (mine) return text.news.youDiscarded(card);
      return taken ? text.news.theySwapped(name, inlineCard(taken), card) : text.news.theyDiscarded(name, card);
    default:
      return "";
  }
}

export function warning(view: View): string {
  const lapses = view.clock?.lapses ?? [0, 0];
  if (lapses[view.seat]) return text.news.youLapsed(LAPSES_THAT_LOSE - lapses[view.seat]);
  if (stockIsLow(view)) return text.news.drawsLeft(view.draws_left);
  if (view.pile_turns_left <= WARN_AT_PILE_TURNS) return text.news.pileTurnsLeft(view.pile_turns_left);
  return lapses[1 - view.seat] && isMyTurn(view) ? text.news.theyLapsed : "";
}

export type Ending = "knock" | "big_gin" | null;

export function prompt(view: View, ending: Ending, selected: string | null): string {
  if (view.turn === null) return "";
  if (!isMyTurn(view)) return text.prompt.theirTurn(opponentName(view));
  if (view.phase !== "discard") {
    const top = inlineCard(view.top_discard!);
    if (view.phase === "upcard") return text.prompt.upcard(top);
    if (view.on_fiftieth) return view.legal.draw_discard ? text.prompt.fiftieth(top) : text.prompt.fiftiethUseless(top);
    return view.legal.draw_discard ? text.prompt.draw(top) : text.prompt.stockOnly;
  }
  if (ending === "big_gin") return text.prompt.confirmBigGin;
  if (ending) {
    const knock = view.knocks.find(({ card }) => card === selected);
    if (!knock) return text.prompt.knock;
    const card = inlineCard(knock.card);
    return knock.deadwood ? text.prompt.confirmKnock(card, knock.deadwood) : text.prompt.confirmGin(card);
  }
  if (selected) return text.prompt.confirmDiscard(inlineCard(selected));
  return canGin(view) ? text.prompt.discardOrGin : view.legal.knock ? text.prompt.discardOrKnock : text.prompt.discard;
}

export function whyNoDraw(view: View, kind: "draw_stock" | "draw_discard"): string {
  if (!isMyTurn(view)) return text.why.notYourTurn;
  if (view.phase === "discard") return text.why.drawn;
  if (view.phase === "upcard") return text.why.upcardFirst;
  if (kind === "draw_stock") return text.why.stockSpent;
  return view.on_fiftieth ? text.why.onlyToKnock : text.why.bothPassed;
}

export function whyNoDiscard(view: View): string {
  if (!isMyTurn(view)) return text.why.notYourTurn;
  return view.phase === "upcard" ? text.why.upcardFirst : text.why.drawFirst;
}
