import { text } from "#text/rivalry.ts";
import { text as site } from "#text/site.ts";
import type { Rivalry } from "../../net/messages.ts";
import "./rivalry.css";

/** Two players' results against each other, with a bar that shows who leads in each count. */
export function RivalryCounts({ rivalry }: { rivalry: Rivalry }) {
  return (
    <div class="rivalry-record">
      <table aria-label={text.caption}>
        <thead>
          <tr>
            <th scope="col">{text.you}</th>
            <td />
            <th scope="col">{text.them}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(text.rows).map(([count, label]) => {
            const [mine, theirs] = rivalry[count as keyof typeof text.rows];
            const share = mine + theirs ? 100 * mine / (mine + theirs) : 0;
            return (
              <tr key={count}>
                <td>{site.number(mine)}</td>
                <th scope="row">
                  {label}
                  <span class="share" style={{ "--share": `${share}%` }} />
                </th>
                <td>{site.number(theirs)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rivalry.streak !== 0 && <p class="fine-print">{text.streak(rivalry.streak)}</p>}
    </div>
  );
}
