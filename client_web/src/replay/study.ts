// A replay and its review, read from one seat. Pure.
import { text as coach } from "#text/coach.ts";
import { LAST_STOCK, STALEMATE_TURNS } from "../net/constants.ts";
import type { Decision, Grade, Move, Option, PlayView, PositionView, Replay, Review } from "../net/messages.ts";
import { nameOf } from "../table/players.ts";
import { predict } from "../table/position/predict.ts";
import { isolated } from "../text/isolated.ts";
import { doneWords, isSame } from "./sentences.ts";
import type { Verdict } from "./verdict.ts";

const MOMENTS = 3;
const LEAST_CHANCE = 0.015;

export const FAULTS = ["inaccuracy", "mistake", "blunder"] as const;

export interface Study {
  replay: Replay;
  seat: number;
  /** Missing until the coach has finished. */
  review?: Review;
  /** Both hands are face up. */
  open: boolean;
}

const playersOf = ({ names, bots }: Replay) => names.map((name, seat) => ({ name, bot: bots[seat] }));

export const isFault = (grade: Grade) => FAULTS.some((fault) => fault === grade);
export const lastStep = ({ replay }: Study) => replay.positions.length - 1;
export const theirName = ({ replay, seat }: Study) => nameOf(playersOf(replay)[1 - seat]);
export const theirNameInWords = (study: Study) => isolated(theirName(study));
export const isAbandoned = ({ replay }: Study) => replay.settlement.outcome === "abandoned";
export const topAt = ({ replay }: Study, step: number) => replay.positions[step].pile.at(-1);

export const byClock = ({ replay }: Study, step: number) => !!replay.clocked?.includes(step);

export const playedOption = ({ options, move }: Verdict) => options.find((option) => isSame(option.move, move))!;

/** The chance of the game after the best move and after this one, where that is what is graded and it shows a gap. */
export function chanceLost({ by_score, win_chance }: Verdict, option: Option): [string, string] | null {
  if (!by_score || win_chance - option.win_chance < LEAST_CHANCE) return null;
  return [coach.chance(win_chance), coach.chance(option.win_chance)];
}

/** The reader's own inaccuracies and worse, in the order of play. */
export function faultsOf({ review, seat }: Study): Decision[] {
  return review?.decisions.filter((decision) => decision.seat === seat && isFault(decision.grade)) ?? [];
}

/** The marks on show: the reader's, and the opponent's too once their hand is face up. */
export function marksOf({ review, seat, open }: Study): Decision[] {
  return review?.decisions.filter((each) => isFault(each.grade) && (open || each.seat === seat)) ?? [];
}

/** Those that mattered most, the worst first. */
export function momentsOf(study: Study): Decision[] {
  return faultsOf(study).sort((a, b) => (b.severity ?? b.loss) - (a.severity ?? a.loss)).slice(0, MOMENTS);
}

/** The move that was made in a position, in words. */
export function playedAt({ replay }: Study, step: number): string {
  const { kind, card } = replay.positions[step + 1].last!;
  return doneWords(kind, card);
}

function pileTurns(replay: Replay, step: number): number {
  const kinds = replay.positions.slice(0, step + 1).map(({ last }) => last?.kind);
  return kinds.slice(kinds.lastIndexOf("draw_stock") + 1).filter((kind) => kind === "draw_discard").length;
}

/** What the reader's seat saw at a step. */
export function positionAt({ replay, seat, open }: Study, step: number): PositionView {
  const { positions } = replay;
  const { phase, turn, hands, pile, stock_count, drawn, taken, legal, knocks } = positions[step];
  const mine = turn === seat;
  const seen = (play?: PlayView | null) =>
    play?.kind === "draw_stock" && play.seat !== seat ? { ...play, card: null } : play ?? null;
  return {
    seat,
    phase,
    turn,
    knock_limit: replay.knock_limit,
    multiplier: replay.multiplier,
    hand: hands[seat].cards,
    melds: hands[seat].melds,
    deadwood: hands[seat].deadwood,
    drawn: mine ? drawn : null,
    taken,
    top_discard: pile.at(-1) ?? null,
    top_meld: [],
    pile: replay.rules.open_pile || open ? pile : null,
    pile_count: pile.length,
    stock_count,
    opponent_count: hands[1 - seat].cards.length,
    draws_left: stock_count - LAST_STOCK,
    pile_turns_left: STALEMATE_TURNS - pileTurns(replay, step),
    on_fiftieth: stock_count === LAST_STOCK && (phase === "draw" || !!taken),
    legal: mine ? legal : {},
    leaves: [],
    // The coach judges a knock by its card, so a puzzle offers no choice of spread.
    knocks: mine ? Object.entries(knocks).map(([card, deadwood]) => ({ card, deadwood: deadwood!, spreads: [] })) : [],
    last: seen(positions[step].last),
    previous: seen(positions[step - 1]?.last),
  };
}

/** What the reader would have seen after another move. A card from the stock stays face down. */
export function positionAfter(study: Study, step: number, { move, after }: Option): PositionView {
  const { pile } = study.replay.positions[step];
  return {
    ...predict(positionAt(study, step), move as Move),
    ...after && { hand: after.cards, melds: after.melds, deadwood: after.deadwood },
    ...move.kind === "draw_discard" && { top_discard: pile.at(-2) ?? null },
  };
}

/** All that the table draws at a step. */
export function tableAt(study: Study, step: number) {
  const { replay } = study;
  const { columns } = replay.sheet;
  const over = replay.positions[step].turn === null;
  return {
    position: positionAt(study, step),
    players: playersOf(replay),
    game: replay,
    scores: over ? (columns.find(({ winner }) => winner === null) ?? columns.at(-1)!).scores : replay.scores,
    settlement: over ? replay.settlement : null,
  };
}
