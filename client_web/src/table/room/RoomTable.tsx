// The table of a live room: `Table`, wired to the server, the clocks, the chat and the menu.
import { useEffect } from "preact/hooks";
import { text as chat } from "#text/chat.ts";
import { text as game } from "#text/game.ts";
import { text } from "#text/table.ts";
import { DealAlarm } from "../../fair/DealAlarm.tsx";
import { status } from "../../net/connection.ts";
import type { View } from "../../net/messages.ts";
import { prefs } from "../../prefs.ts";
import { query, setQuery } from "../../router.tsx";
import { Button } from "../../ui/Button.tsx";
import { inlineCard, Sentence } from "../../ui/Sentence.tsx";
import { isAgainstBot } from "../players.ts";
import { guide } from "../position/guide.ts";
import { isMyTurn } from "../position/queries.ts";
import { Table } from "../Table.tsx";
import { useAlerts } from "./alerts.ts";
import { BetweenHands } from "./BetweenHands.tsx";
import { Bubble, Chat, ChatButton } from "./Chat.tsx";
import { Absence, Clock } from "./Clock.tsx";
import { Dialogs, opener, Sheet } from "./Dialogs.tsx";
import { useHint, useMoves, useNotice, useRivalry } from "./requests.ts";

/** The shortcuts that have no button of their own on the table. */
function OtherKeys({ view, tell }: { view: View; tell(notice: string): void }) {
  const { scores, seat, top_discard: top } = view;
  const keys = {
    "R": opener("rules"),
    "?": opener("keys"),
    "M": () => {
      prefs.sound.value = !prefs.sound.value;
      tell(prefs.sound.value ? game.menu.unmuted : game.menu.muted);
    },
    "W": () =>
      tell(text.keys.where(scores[seat], scores[1 - seat], view.deadwood, view.stock_count, top && inlineCard(top))),
  };
  return <div hidden>{Object.entries(keys).map(([key, press]) => <Button key={key} keys={key} onPress={press} />)}
  </div>;
}

export function RoomTable({ view: actual }: { view: View }) {
  const [notice, tell] = useNotice();
  const [view, play] = useMoves(actual, tell);
  const [hint, askForHint] = useHint(actual);
  const rivalry = useRivalry(actual);
  const againstBot = isAgainstBot(view);
  useAlerts(view, isMyTurn(view) || (!!view.legal.ready && view.ready[1 - view.seat]));

  const dealsItself = actual.phase === "waiting" && !!actual.legal.ready;
  useEffect(() => {
    if (dealsItself && status.value === "online") play({ kind: "ready" });
  }, [dealsItself, actual.game, status.value]);

  const guided = query.value.has("guide") && view.policy.hints && view.game === 1 && view.hand_number <= 1;
  const lesson = guided ? guide(actual) : null;
  const advice = (view === actual && hint) || lesson;
  const absent = !view.result && (actual.claim_in_ms !== null || actual.legal.claim);

  return (
    <>
      <Table
        position={view}
        players={view.players}
        game={view}
        scores={view.scores}
        settlement={view.settlement}
        gameOver={!!view.result}
        lapses={view.clock?.lapses}
        onMove={play}
        notice={notice}
        suggest={view === actual ? advice?.move : undefined}
        note={absent ? <Absence view={actual} onClaim={() => play({ kind: "claim" })} /> : advice && (
          <>
            <p>
              <Sentence>{advice.words}</Sentence>
            </p>
            {advice === lesson && (
              <Button
                icon="close"
                label={text.guide.stop}
                onPress={() => setQuery("guide", null)}
              />
            )}
          </>
        )}
        tools={
          <>
            <DealAlarm view={actual} />
            <Button icon="sheet" keys="S" label={text.sheet.title} onPress={opener("sheet")} />
            {!againstBot && <ChatButton view={view} onPress={opener("chat")} />}
            <Button icon="menu" label={game.menu.title} onPress={opener("menu")} />
          </>
        }
        aids={view.policy.hints && view.turn !== null && (
          <Button class="aid" icon="hint" keys="H" waiting={!isMyTurn(view)} onPress={askForHint}>
            {text.actions.hint}
          </Button>
        )}
        onSeat={(seat) => (
          <>
            {actual.clock && actual.turn !== null && <Clock view={actual} seat={seat} />}
            {!againstBot && <Bubble view={view} seat={seat} />}
          </>
        )}
        side={
          <>
            <section class="table-sheet paper" aria-label={text.sheet.title} tabIndex={0}>
              <div>
                <h2>{text.sheet.title}</h2>
                <Sheet view={view} />
              </div>
            </section>
            {!againstBot && (
              <section class="table-chat" aria-label={chat.title}>
                <Chat view={view} />
              </section>
            )}
          </>
        }
      >
        <BetweenHands view={view} actual={actual} onMove={play} rivalry={rivalry} />
      </Table>
      <OtherKeys view={view} tell={tell} />
      <Dialogs view={actual} rivalry={rivalry} tell={tell} />
    </>
  );
}
