import { request, type RequestError } from "../../net/connection.ts";
import type { GameSummary } from "../../net/messages.ts";
import { ScoreSheet } from "../../table/ScoreSheet.tsx";
import { text } from "../../text/en/player.ts";
import { Problem } from "../../ui/controls.tsx";
import { Fetched } from "../../ui/Fetched.tsx";
import { useAction, useLoaded } from "../../ui/hooks.ts";
import { Opponent } from "../../ui/Opponent.tsx";
import { Notice, Page } from "../../ui/Page.tsx";
import { download } from "../../ui/Sharing.tsx";
import { TableRules } from "../room/TableRules.tsx";
import { particulars, Verdict } from "./History.tsx";

function Hands({ game }: { game: GameSummary }) {
  return (
    <ul class="row-list">
      {game.sheet.lines.map(({ outcome, winner, points }, index) => (
        <li key={index}>
          <a href={`/replay/${game.room}/${game.game}/${index + 1}`}>
            <b>{text.hand(index + 1)}</b>
            <span class="muted">
              {text.handResult(text.handOutcomes[outcome], winner === null ? null : winner === game.seat, points)}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Game({ game }: { game: GameSummary }) {
  const action = useAction();
  async function save() {
    const { record } = await request("record", { room: game.room, game: game.game });
    download(`upcard-${game.room}-${game.game}.txt`, record, "text/plain;charset=utf-8");
  }
  return (
    <>
      <h1>
        {text.against} <Opponent player={game.players[1 - game.seat]} />
      </h1>
      <p class="muted">
        <Verdict game={game} /> {particulars(game)}
      </p>
      <section class="panel paper">
        <h2>{text.sheet}</h2>
        <ScoreSheet sheet={game.sheet} names={game.players.map(({ name }) => name)} seat={game.seat} />
      </section>
      <section class="panel">
        <h2>{text.hands}</h2>
        <Hands game={game} />
        <button type="button" class="button" onClick={() => action.run(save)}>{text.download}</button>
        <Problem>{action.problem}</Problem>
        <p class="fine-print">{text.downloadHelp}</p>
        <TableRules rules={game.rules} />
      </section>
    </>
  );
}

export function GamePage({ room, game }: { room: string; game: number }) {
  const loaded = useLoaded(() => request("game", { room, game }), [room, game]);
  const back = <a class="text-button" href="/me/history">{text.allGames}</a>;
  if (["no_room", "bad_request"].includes((loaded.error as RequestError)?.code)) {
    return (
      <Notice title={text.notYours}>
        <p>{text.notYoursHelp}</p>
        {back}
      </Notice>
    );
  }
  return (
    <Page title={text.game} class="medium player-page">
      <p>{back}</p>
      <Fetched from={loaded}>{({ game }) => <Game game={game} />}</Fetched>
    </Page>
  );
}
