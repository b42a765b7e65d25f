// A position in an address, after the #, where no server or proxy sees it. It has cards, scores and rules only. Pure.
import type { PlayView } from "../net/messages.ts";
import type { Line } from "../replay/line.ts";
import { ANALYSIS_PATH } from "../routes.ts";
import { inFull, inShort } from "../rules/edit.ts";
import { PRESETS } from "../rules/presets.ts";

export interface Board {
  line: Line;
  /** How many of its first plays were made up, to lead to cards that were entered. */
  assumed: number;
}

const CARD = "[A2-9TJQK][cdhs]";
/** A pass, a take, a draw with any card that it shows, or a discard. */
const PLAY = `(?:p|t|d|d?${CARD})`;
const SCORE = "\\d{1,4}-\\d{1,4}";
/** The upcard comes last, so that a link that is cut short is never another position. */
const SHAPE = RegExp(
  "^rules=([a-z]+)((?:&[a-z_]+=\\w+)*?)" +
    `&score=(${SCORE}(?:\\.${SCORE}){0,2})&dealer=(me|them)&dealt=((?:${CARD})+)` +
    `(?:&plays=(${PLAY}(?:\\.${PLAY})*))?(?:&assumed=(\\d+))?&up=(${CARD})\\W*$`,
);
const DEALERS = ["me", "them"];

function written({ kind, card }: PlayView): string {
  return kind === "pass" ? "p" : kind === "draw_discard" ? "t" : `${kind === "draw_stock" ? "d" : ""}${card ?? ""}`;
}

export function boardPath({ line, assumed }: Board): string {
  const { preset, ...options } = inShort(inFull(line.rules));
  const parts = {
    rules: preset,
    ...options,
    score: line.columns.map((scores) => scores.join("-")).join("."),
    dealer: DEALERS[line.dealer],
    dealt: line.dealt.join(""),
    ...line.plays.length && { plays: line.plays.map(written).join(".") },
    ...assumed && { assumed },
    up: line.upcard,
  };
  return `${ANALYSIS_PATH}#${Object.entries(parts).map((part) => part.map(String).join("=")).join("&")}`;
}

function playsIn(words: string[], dealer: number): PlayView[] {
  let seat = 1 - dealer;
  return words.map((word): PlayView => {
    if (word === "t") return { seat, kind: "draw_discard", card: null };
    if (word[0] === "d") return { seat, kind: "draw_stock", card: word.slice(1) || null };
    seat = 1 - seat;
    return word === "p"
      ? { seat: 1 - seat, kind: "pass", card: null }
      : { seat: 1 - seat, kind: "discard", card: word };
  });
}

const optionValue = (word: string) => /^(0|[1-9]\d*|true|false|null)$/.test(word) ? JSON.parse(word) : word;

/** Null if it is damaged. Whether its rules and plays are legal is for the server to say. */
export function boardIn(fragment: string): Board | null {
  // Some mail programs escape the signs.
  const plain = fragment.replace(/%26|&amp;/gi, "&").replace(/%3D/gi, "=");
  const [, preset, changes, scores, who, dealt, plays, assumed, upcard] = SHAPE.exec(plain) ?? [];
  if (!Object.hasOwn(PRESETS, preset)) return null;
  const options = [...new URLSearchParams(changes)].map(([option, word]) => [option, optionValue(word)]);
  const dealer = DEALERS.indexOf(who);
  const line = {
    rules: { ...Object.fromEntries(options), preset },
    columns: scores.split(".").map((pair) => pair.split("-").map(Number)),
    dealer,
    dealt: dealt.match(/../g)!,
    upcard,
    plays: playsIn(plays?.split(".") ?? [], dealer),
  };
  return { line, assumed: Math.min(Number(assumed ?? 0), line.plays.length) };
}
