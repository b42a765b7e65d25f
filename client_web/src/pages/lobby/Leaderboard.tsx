import { text } from "#text/lobby.ts";
import { text as site } from "#text/site.ts";
import { me, request } from "../../net/connection.ts";
import type { Standing } from "../../net/messages.ts";
import { queuePath } from "../../routes.ts";
import { Name } from "../../ui/controls.tsx";
import { Fetched } from "../../ui/Fetched.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import "./lobby.css";

function Standings({ standings }: { standings: Standing[] }) {
  if (!standings.length) return <p>{text.nobody}</p>;
  return (
    <table class="figures standings">
      <thead>
        <tr>
          <th scope="col" class="words">{text.rank}</th>
          <th scope="col" class="words">{text.player}</th>
          <th scope="col">{text.rating}</th>
          <th scope="col">{text.games}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, rank, name, rating, games }) => (
          <tr key={id} class={id === me.value?.id ? "own" : undefined}>
            <td class="words">
              <span class={rank <= 3 ? "standing medal" : "standing"}>{rank}</span>
            </td>
            <th scope="row">
              <Name>{name}</Name> {id === me.value?.id && <span class="tag">{text.you}</span>}
            </th>
            <td>
              <b>{rating}</b>
            </td>
            <td>{site.number(games)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Leaderboard() {
  const board = useLoaded(() => request("leaderboard", {}));
  return (
    <Page title={text.leaderboard} class="medium">
      <h1>{text.leaderboard}</h1>
      <p class="muted">{text.leaderboardHelp}</p>
      <div class="panel">
        <Fetched from={board}>{({ leaderboard }) => <Standings standings={leaderboard} />}</Fetched>
        <div class="button-row">
          <a class="button primary" href={queuePath()}>{text.playRated}</a>
        </div>
      </div>
    </Page>
  );
}
