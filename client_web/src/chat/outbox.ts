// What the player has typed and the server does not yet have. It outlasts the chat's dialog, and a reload.
import { signal } from "@preact/signals";
import { me, onPush, request, type RequestError } from "../net/connection.ts";
import type { Phrase } from "../net/messages.ts";
import { roomChat, roomView } from "../net/rooms.ts";
import { STORAGE_PREFIX } from "../prefs.ts";
import { tidy } from "./length.ts";

export interface Words {
  text?: string | null;
  phrase?: Phrase | null;
}

interface Line extends Words {
  /** The server says a line with the same key only once. */
  key: string;
  /** Once it has been sent: the number that it will come after. */
  after?: number;
  /** How many lines with the same words come between: the server has them, but had not yet sent them back. */
  twins?: number;
}

interface Unsaid {
  draft: string;
  lines: Line[];
  problem?: string;
}

const PASSING = ["connection_lost", "rate_limited", "unavailable"];

const rooms = signal<Record<string, Unsaid>>({});
const sending = new Set<string>();
let storageKey = "";

export const unsaid = (room: string): Unsaid => rooms.value[room] ?? { draft: "", lines: [] };

function change(room: string, to: Partial<Unsaid>): void {
  rooms.value = { ...rooms.value, [room]: { ...unsaid(room), ...to } };
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(rooms.value));
  } catch {
    // Storage is blocked, so the words last until the page is reloaded.
  }
}

const alike = (one: Words, other: Words) => one.phrase ? one.phrase === other.phrase : one.text === other.text;

function hasArrived(room: string, line: Line): boolean {
  const { after = Infinity, twins = 0 } = line;
  const seat = roomView(room).value?.seat;
  return !!roomChat(room).value.filter((said) => said.number > after && said.seat === seat && alike(line, said))[twins];
}

export const onTheirWay = (room: string) => unsaid(room).lines.filter((line) => !hasArrived(room, line));

export function setDraft(room: string, draft: string): void {
  change(room, { draft, problem: "" });
}

export function sayDraft(room: string): void {
  const text = tidy(unsaid(room).draft);
  setDraft(room, "");
  if (text) say(room, { text });
}

export function say(room: string, words: Words): void {
  const { lines } = unsaid(room);
  // A double tap on a phrase says it once.
  if (words.phrase && lines.at(-1)?.phrase === words.phrase) return;
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  change(room, { lines: [...lines, { ...words, key }], problem: "" });
  sendAll(room);
}

/** One at a time, so that they keep their order through any refusal or lost connection. */
async function sendAll(room: string): Promise<void> {
  if (sending.has(room)) return;
  sending.add(room);
  const sent: Line[] = [];
  for (let line: Line; (line = unsaid(room).lines[0]);) {
    const again = line.after !== undefined;
    line.after ??= roomChat(room).value.at(-1)?.number ?? sent.at(-1)?.after ?? 0;
    line.twins ??= sent.filter((earlier) => alike(line, earlier) && !hasArrived(room, earlier)).length;
    change(room, {});
    let refused: RequestError | undefined;
    try {
      // An older node ignores keys, so look first. This is answered after the room has been joined again.
      if (again) await request("ping", {});
      if (unsaid(room).lines[0] !== line) continue;
      if (!(again && hasArrived(room, line))) {
        await request("say", { room, text: line.text, phrase: line.phrase, key: line.key });
      }
    } catch (error) {
      refused = error as RequestError;
    }
    const { draft, lines: [first, ...rest] } = unsaid(room);
    if (first !== line) continue;
    if (!refused) {
      sent.push(line);
      change(room, { lines: rest });
    } else if (PASSING.includes(refused.code)) {
      await new Promise((wake) => setTimeout(wake, 1000 * refused.retryAfter));
    } else {
      change(room, { lines: rest, draft: [line.text, draft].filter(Boolean).join(" "), problem: refused.message });
    }
  }
  sending.delete(room);
}

// Each player has their own, so nobody's words are sent in another's name.
me.subscribe((player) => {
  const key = `${STORAGE_PREFIX}unsaid.${player?.id}`;
  if (key === storageKey) return;
  storageKey = key;
  try {
    rooms.value = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  } catch {
    rooms.value = {};
  }
});
onPush("view", ({ view }) => unsaid(view.room).lines.length && sendAll(view.room));
