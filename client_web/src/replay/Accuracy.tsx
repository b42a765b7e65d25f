import { text } from "#text/replay.ts";
import { text as site } from "#text/site.ts";
import type { SeatSummary } from "../net/messages.ts";
import { FAULTS } from "./study.ts";

const COUNTS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" } as const;

/** Both players' marks side by side, the reader's first. It is the key to the chart as well. */
export function Accuracy({ seats, seat, name }: { seats: SeatSummary[]; seat: number; name: string }) {
  const both = [seats[seat], seats[1 - seat]];
  return (
    <table class="accuracy">
      <thead>
        <tr>
          <td />
          <th scope="col">{text.you}</th>
          <th scope="col">
            <bdi>{name}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr class="accuracy-figures">
          <th scope="row">{text.coach.accuracy}</th>
          {both.map(({ accuracy }, index) => (
            <td key={index}>{accuracy === null ? "–" : site.percent(accuracy / 100)}</td>
          ))}
        </tr>
        {FAULTS.map((fault) => (
          <tr key={fault}>
            <th scope="row">
              <span class={`grade-mark ${fault}`} /> {text.faults[fault]}
            </th>
            {both.map((marks, index) => <td key={index}>{marks[COUNTS[fault]]}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
