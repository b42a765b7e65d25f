import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "#text/chat.ts";
import { onPush, request } from "../../net/connection.ts";
import { CHAT_LENGTH, PHRASES } from "../../net/constants.ts";
import { type ChatLine, type View } from "../../net/messages.ts";
import { roomChat } from "../../net/rooms.ts";
import { stored } from "../../prefs.ts";
import { isolated } from "../../text/isolated.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem, Toggle } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import { nameOf, opponentOf } from "../players.ts";
import { playSound } from "./sounds.ts";

const BUBBLE_MS = 5000;
/** How many muted players, and rooms' reading marks, this browser remembers. */
const REMEMBERED = 100;

const muted = stored<string[]>("muted-players", []);
const read = stored<[room: string, line: number][]>("chat-read", []);

const opponentId = (view: View) => opponentOf(view)?.id ?? "";
const isMuted = (view: View) => muted.value.includes(opponentId(view));
const wordsOf = (line: ChatLine) => line.text ?? text.phrases[line.phrase!];

export function setMuted(view: View, mute: boolean): void {
  const others = muted.value.filter((id) => id !== opponentId(view));
  muted.value = mute ? [opponentId(view), ...others].slice(0, REMEMBERED) : others;
}

function heard(view: View): ChatLine[] {
  return roomChat(view.room).value.filter((line) => line.seat === view.seat || !isMuted(view));
}

export function ChatButton({ view, onPress }: { view: View; onPress(): void }) {
  const mark = read.value.find(([room]) => room === view.room)?.[1] ?? -1;
  const unread = heard(view).filter((line) => line.seat !== view.seat && line.number > mark).length;
  return (
    <Button icon="chat" keys="C" label={unread ? text.unread(unread) : text.title} onPress={onPress}>
      {unread > 0 && <span class="chat-unread" />}
    </Button>
  );
}

/** What a seat has just said, beside its name tag for a few seconds. */
export function Bubble({ view, seat }: { view: View; seat: number }) {
  const [line, setLine] = useState<ChatLine>();
  const theirs = seat !== view.seat;
  const silenced = theirs && isMuted(view);
  useEffect(() =>
    onPush("chat", ({ room, lines }) => {
      const latest = lines.findLast((line) => line.seat === seat);
      if (room !== view.room || !latest || silenced) return;
      setLine(latest);
      if (theirs) playSound("chat");
    }), [view.room, silenced]);
  useEffect(() => {
    const timer = setTimeout(() => setLine(undefined), theirs ? BUBBLE_MS : BUBBLE_MS / 3);
    return () => clearTimeout(timer);
  }, [line]);
  return (
    <div class="chat-bubble" role={theirs ? "status" : undefined}>
      {line && (
        <p class="paper">
          <span class="sr-only">{text.says(isolated(nameOf(view.players[seat])))}</span> <bdi>{wordsOf(line)}</bdi>
        </p>
      )}
    </div>
  );
}

export function Chat({ view, onPhrase }: { view: View; onPhrase?(): void }) {
  const { room } = view;
  const lines = heard(view);
  const latest = lines.at(-1)?.number;
  const log = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState("");
  const action = useAction();

  useEffect(() => {
    log.current!.scrollTop = log.current!.scrollHeight;
  }, [latest]);
  useLayoutEffect(() => {
    if (latest === undefined) return;
    const others = read.value.filter(([other]) => other !== room).slice(0, REMEMBERED);
    read.value = [[room, latest], ...others];
  }, [latest]);

  function send(event: Event) {
    event.preventDefault();
    if (!draft.trim()) return;
    // A message that is refused stays in the field.
    action.run(() => request("say", { room, text: draft }).then(() => setDraft((now) => now === draft ? "" : now)));
  }

  return (
    <div class="chat">
      <div ref={log} class="chat-log" role="group" aria-label={text.log} tabIndex={0}>
        {lines.map((line) => (
          <p key={line.number} class={line.seat === view.seat ? "chat-mine" : undefined}>
            <span class="sr-only">{text.says(isolated(nameOf(view.players[line.seat])))}</span>{" "}
            <bdi>{wordsOf(line)}</bdi>
          </p>
        ))}
        {!lines.length && <span class="muted">{text.empty}</span>}
      </div>
      <div class="chat-phrases">
        {PHRASES.map((phrase) => (
          <Button
            key={phrase}
            class="small"
            onPress={() => action.run(() => request("say", { room, phrase }).then(onPhrase))}
          >
            {text.phrases[phrase]}
          </Button>
        ))}
      </div>
      {view.policy.chat === "text" && (
        <form onSubmit={send}>
          <input
            aria-label={text.field}
            placeholder={text.field}
            dir="auto"
            enterKeyHint="send"
            maxLength={CHAT_LENGTH}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" class="button">{text.send}</button>
        </form>
      )}
      <Problem>{action.problem}</Problem>
      <Toggle label={text.mute} checked={isMuted(view)} onChange={(mute) => setMuted(view, mute)} />
    </div>
  );
}
