// The form as it is being filled in, and the snapshot that it stands for. Pure.
import { text } from "#text/analysis.ts";
import { inForce, type ShortRules } from "../rules/choice.ts";
import { inFull, inShort } from "../rules/edit.ts";
import { HAND, Impossible, type Snapshot } from "./snapshot.ts";
import { readCards, writeCards } from "./typed.ts";

export type Field = "hand" | "top" | "under" | "theirs" | "upcard";

export interface Draft extends Record<Field, string> {
  taken: boolean;
  iDealt: boolean;
  /** For each of the three games that there can be. */
  scores: string[][];
  rules: ShortRules;
}

const GAMES = [0, 1, 2];

export const BLANK: Draft = {
  hand: "",
  top: "",
  under: "",
  theirs: "",
  upcard: "",
  taken: false,
  iDealt: false,
  scores: GAMES.map(() => ["0", "0"]),
  rules: { preset: "classic" },
};

/** The most cards that each can hold. */
export const MOST: Record<Field, number> = { hand: HAND + 1, top: 1, under: 29, theirs: HAND, upcard: 1 };

export function fieldsOf(draft: Draft): Field[] {
  const { knock_limit, spades_double } = inFull(draft.rules);
  return ["hand", "top", "under", "theirs", ...knock_limit === "upcard" || spades_double ? ["upcard" as const] : []];
}

export const scoresOf = ({ scores, rules }: Draft) => scores.slice(0, inFull(rules).hollywood ? GAMES.length : 1);

/** As far as it can be read. */
export function snapshotSoFar(draft: Draft): Snapshot {
  const cards = (field: Field) => fieldsOf(draft).includes(field) ? readCards(draft[field]).cards : [];
  return {
    rules: inForce(draft.rules),
    columns: scoresOf(draft).map((pair) => pair.map((score) => draft.rules.single_hand ? 0 : Number(score))),
    hand: cards("hand"),
    taken: draft.taken,
    iDealt: draft.iDealt,
    pile: [...cards("under"), ...cards("top")],
    theirs: cards("theirs"),
    upcard: cards("upcard")[0],
  };
}

/** The same, if all of it can be read. */
export function snapshotIn(draft: Draft): Snapshot {
  const words = text.impossible;
  const snapshot = snapshotSoFar(draft);
  for (const field of fieldsOf(draft)) {
    const { cards, wrong } = readCards(draft[field]);
    if (wrong) throw new Impossible(text.notACard(wrong));
    if (MOST[field] === 1 && cards.length > 1) throw new Impossible(words.onlyOne(text.fields[field][0]));
    if (field === "upcard" && !cards.length) throw new Impossible(words.noUpcard);
    if (field === "top" && !cards.length && snapshot.pile.length) throw new Impossible(words.noTop);
  }
  const isScore = (typed: string) => /^\s*\d{0,4}\s*$/.test(typed);
  if (!draft.rules.single_hand && !scoresOf(draft).flat().every(isScore)) throw new Impossible(words.notAScore);
  return snapshot;
}

export function draftOf({ hand, taken, iDealt = false, pile, theirs, upcard, columns, rules }: Snapshot): Draft {
  return {
    hand: writeCards(hand),
    top: writeCards(pile.slice(-1)),
    under: writeCards(pile.slice(0, -1)),
    theirs: writeCards(theirs),
    upcard: writeCards(upcard ? [upcard] : []),
    taken,
    iDealt,
    scores: GAMES.map((game) => (columns[game] ?? [0, 0]).map(String)),
    rules: inShort(inFull(rules)),
  };
}
