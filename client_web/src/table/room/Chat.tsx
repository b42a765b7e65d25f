import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "#text/chat.ts";
import { excess } from "../../chat/length.ts";
import { isBlocked, isSilenced, mute } from "../../chat/muting.ts";
import { onTheirWay, say, sayDraft, setDraft, unsaid, type Words } from "../../chat/outbox.ts";
import { onPush } from "../../net/connection.ts";
import { PHRASES } from "../../net/constants.ts";
import type { ChatLine, Phrase, View } from "../../net/messages.ts";
import { roomChat } from "../../net/rooms.ts";
import { stored } from "../../prefs.ts";
import { isolated } from "../../text/isolated.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem, Toggle } from "../../ui/controls.tsx";
import { nameOf, opponentOf } from "../players.ts";
import { playSound } from "./sounds.ts";

const BUBBLE_MS = 5000;
/** How many rooms' reading marks this browser remembers. */
const REMEMBERED = 100;

const read = stored<[room: string, line: number][]>("chat-read", []);

const opponentId = (view: View) => opponentOf(view)?.id ?? "";
const isMuted = (view: View) => isSilenced(opponentId(view));
const wordsOf = ({ text: typed, phrase }: Words) => typed ?? text.phrases[phrase!];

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
  const [latest, setLatest] = useState<ChatLine>();
  const theirs = seat !== view.seat;
  const silenced = theirs && isMuted(view);
  useEffect(() =>
    onPush("chat", ({ room, lines }) => {
      const said = lines.filter((line) => line.seat === seat).at(-1);
      if (room !== view.room || !said || silenced) return;
      setLatest(said);
      if (theirs) playSound("chat");
    }), [view.room, silenced]);
  useEffect(() => {
    const timer = setTimeout(() => setLatest(undefined), theirs ? BUBBLE_MS : BUBBLE_MS / 3);
    return () => clearTimeout(timer);
  }, [latest]);
  const line = latest && heard(view).find(({ number }) => number === latest.number);
  return (
    <div class="chat-bubble" role={theirs ? "status" : undefined}>
      {line && (
        <p class="paper">
          <span class="sr-only">{text.says(isolated(nameOf(view.players[seat])))}</span>{" "}
          <bdi translate>{wordsOf(line)}</bdi>
        </p>
      )}
    </div>
  );
}

function Field({ room }: { room: string }) {
  const { draft, problem } = unsaid(room);
  const over = excess(draft);
  function send(event: Event) {
    event.preventDefault();
    if (!over) sayDraft(room);
  }
  return (
    <>
      <form onSubmit={send}>
        <input
          aria-label={text.field}
          aria-invalid={over > 0}
          placeholder={text.field}
          dir="auto"
          enterKeyHint="send"
          value={draft}
          onInput={(event) => setDraft(room, event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={over > 0}>{text.send}</button>
      </form>
      <Problem>{over ? text.tooLong(over) : problem}</Problem>
    </>
  );
}

export function Chat({ view, onPhrase }: { view: View; onPhrase?(): void }) {
  const { room } = view;
  const lines = heard(view);
  const waiting = onTheirWay(room);
  const latest = lines.at(-1)?.number;
  const log = useRef<HTMLDivElement>(null);
  const opponent = opponentId(view);

  useEffect(() => {
    log.current!.scrollTop = log.current!.scrollHeight;
  }, [latest, waiting.length]);
  useLayoutEffect(() => {
    if (latest === undefined) return;
    const others = read.value.filter(([other]) => other !== room).slice(0, REMEMBERED);
    read.value = [[room, latest], ...others];
  }, [latest]);

  function sayPhrase(phrase: Phrase) {
    say(room, { phrase });
    onPhrase?.();
  }

  return (
    <div class="chat">
      <div ref={log} class="chat-log" role="group" aria-label={text.log} tabIndex={0}>
        {lines.map((line) => (
          <p key={line.number} class={line.seat === view.seat ? "chat-mine" : undefined}>
            <span class="sr-only">{text.says(isolated(nameOf(view.players[line.seat])))}</span>{" "}
            <bdi translate>{wordsOf(line)}</bdi>
          </p>
        ))}
        {waiting.map((line) => (
          <p key={line.key} class="chat-mine">
            <bdi translate>{wordsOf(line)}</bdi> <small>{text.sending}</small>
          </p>
        ))}
        {!lines.length && !waiting.length && <span class="muted">{isMuted(view) ? text.emptyMuted : text.empty}</span>}
      </div>
      <div class="chat-phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} class="small" onPress={() => sayPhrase(phrase)}>{text.phrases[phrase]}</Button>
        ))}
      </div>
      {view.policy.chat === "text" ? <Field room={room} /> : <Problem>{unsaid(room).problem}</Problem>}
      {opponent && (
        <Toggle
          label={text.mute}
          help={isBlocked(opponent) ? text.blocked : undefined}
          checked={isMuted(view)}
          disabled={isBlocked(opponent)}
          onChange={(on) => mute(opponent, on)}
        />
      )}
    </div>
  );
}
