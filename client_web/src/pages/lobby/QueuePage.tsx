import { useEffect } from "preact/hooks";
import { text as home } from "#text/home.ts";
import { text } from "#text/lobby.ts";
import { text as site } from "#text/site.ts";
import { Card } from "../../cards/Card.tsx";
import type { BotLevel, Pool } from "../../net/messages.ts";
import { navigate, query, setQuery } from "../../router.tsx";
import { Choice, Problem } from "../../ui/controls.tsx";
import { useAction, useNow } from "../../ui/hooks.ts";
import { Notice, Page } from "../../ui/Page.tsx";
import { openRoom } from "../room/open.ts";
import { LobbyCounts } from "./LobbyCounts.tsx";
import { joinQueue, leaveQueue, refused, startsAt, stoodUp, ticket } from "./queue.ts";
import "./lobby.css";

const BOT_OFFER_SECONDS = 15;

function BotOffer({ level }: { level: BotLevel }) {
  const action = useAction();
  const play = () => action.run(() => openRoom({ bot: level }, { replace: true }));
  return (
    <section class="bot-offer">
      <h2>{text.quiet}</h2>
      <p>{text.botOffer}</p>
      <button type="button" class="button primary large" onClick={play}>{text.playBot(home.levels[level][0])}</button>
      <Problem>{action.problem}</Problem>
    </section>
  );
}

function StopButton() {
  const action = useAction();
  const stop = () => action.run(async () => await leaveQueue() && navigate("/", { replace: true }));
  return (
    <>
      <button type="button" class="button" aria-disabled={action.busy} onClick={stop}>{text.stop}</button>
      <Problem>{action.problem}</Problem>
    </>
  );
}

function Cooldown({ left }: { left: number }) {
  return (
    <Notice title={text.cooldown}>
      <p>{text.cooldownWhy}</p>
      <p class="queue-time" role="timer">{site.seconds(Math.max(0, Math.ceil(left)))}</p>
      <p>{text.cooldownHelp}</p>
      <div class="button-row">
        <a class="button primary" href="/">{text.playMeanwhile}</a>
        <StopButton />
      </div>
    </Notice>
  );
}

export function QueuePage() {
  const pool: Pool = query.value.get("pool") === "casual" ? "casual" : "rated";
  const now = useNow();
  useEffect(() => {
    joinQueue(pool);
  }, [pool]);
  if (startsAt.value) return <Cooldown left={startsAt.value - now} />;
  if (refused.value) {
    return (
      <Notice title={text.refused}>
        <p>{refused.value.message}</p>
        <div class="button-row">
          <button type="button" class="button primary" onClick={() => joinQueue(pool)}>{site.retry}</button>
          <a class="button" href="/">{site.backHome}</a>
        </div>
      </Notice>
    );
  }

  const held = ticket.value;
  const waited = held ? Math.max(0, now - held.since) : 0;
  return (
    <Page title={text.title} class="narrow">
      <div class="panel lone-panel queue">
        <div class="queue-cards">{[0, 1, 2].map((place) => <Card key={place} card={null} decorative />)}</div>
        <h1>{text.title}</h1>
        {stoodUp.value && <p role="status">{text.noShow}</p>}
        <p class="queue-time" role="timer" aria-label={text.waited}>{site.seconds(waited)}</p>
        <LobbyCounts />
        <div aria-live="polite">{held && waited >= BOT_OFFER_SECONDS && <BotOffer level={held.bot} />}</div>
        <Choice
          legend={text.pool}
          hideLegend
          options={text.pools}
          value={pool}
          onChange={(to) => setQuery("pool", to)}
        />
        <p class="fine-print">{text.terms}</p>
        <StopButton />
      </div>
    </Page>
  );
}
