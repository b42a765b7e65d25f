import { useEffect, useMemo } from "preact/hooks";
import { text as home } from "#text/home.ts";
import { text } from "#text/lobby.ts";
import { text as site } from "#text/site.ts";
import { Card } from "../../cards/Card.tsx";
import type { RequestError } from "../../net/connection.ts";
import type { BotLevel, Pool } from "../../net/messages.ts";
import { navigate, query, setQuery } from "../../router.tsx";
import { Choice, Problem } from "../../ui/controls.tsx";
import { useAction, useNow } from "../../ui/hooks.ts";
import { Notice, Page } from "../../ui/Page.tsx";
import { openRoom } from "../room/open.ts";
import { LobbyCounts } from "./LobbyCounts.tsx";
import { joinQueue, leaveQueue, refused, ticket } from "./queue.ts";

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

function Refused({ error, retry }: { error: RequestError; retry(): void }) {
  const now = useNow();
  const left = useMemo(() => now + error.retryAfter, [error]) - now;
  const over = error.retryAfter > 0 && left <= 0;
  useEffect(() => {
    if (over) retry();
  }, [over]);
  return (
    <Notice title={error.retryAfter ? text.cooldown : text.refused}>
      <p>{error.message}</p>
      {error.retryAfter > 0 && (
        <>
          <p class="queue-time" role="timer">{site.seconds(Math.max(0, Math.ceil(left)))}</p>
          <p>{text.cooldownHelp}</p>
        </>
      )}
      <a class="button" href="/">{site.backHome}</a>
    </Notice>
  );
}

export function QueuePage() {
  const pool: Pool = query.value.get("pool") === "casual" ? "casual" : "rated";
  const now = useNow();
  const action = useAction();
  useEffect(() => {
    joinQueue(pool);
  }, [pool]);
  if (refused.value) return <Refused error={refused.value} retry={() => joinQueue(pool)} />;

  const held = ticket.value;
  const waited = held ? Math.max(0, now - held.since) : 0;
  const stop = () => action.run(async () => await leaveQueue() && navigate("/", { replace: true }));
  return (
    <Page title={text.title} class="narrow">
      <div class="panel lone-panel queue">
        <div class="queue-cards">{[0, 1, 2].map((place) => <Card key={place} card={null} decorative />)}</div>
        <h1>{text.title}</h1>
        {query.value.has("no-show") && <p role="status">{text.noShow}</p>}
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
        <button type="button" class="button" aria-disabled={action.busy} onClick={stop}>{text.stop}</button>
        <Problem>{action.problem}</Problem>
      </div>
    </Page>
  );
}
