import type { ComponentChildren } from "preact";
import { text } from "#text/table.ts";
import type { ColumnView, SheetView } from "../../net/messages.ts";
import { standingOf } from "./standing.ts";
import "../styles/sheet.css";

const words = text.sheet;
/** A new sheet is ruled this far, like a paper one. */
const RULED_LINES = 5;

interface Props {
  sheet: SheetView;
  /** By seat. */
  names: string[];
  /** The reader's seat, whose figures come first. */
  seat: number;
  reviewUrl?(hand: number): string;
}

/** The paper score sheet: a line for each hand with the running totals, and the bonuses at the foot. */
export function ScoreSheet({ sheet: { lines, columns }, names, seat, reviewUrl }: Props) {
  const seats = [seat, 1 - seat];
  const hollywood = columns.length > 1;
  const cells = (content: (column: ColumnView, seat: number, game: number) => ComponentChildren) =>
    columns.flatMap((column, game) =>
      seats.map((seat) => <td key={`${game}${seat}`}>{content(column, seat, game)}</td>)
    );
  const running = (game: number, seat: number, hands: number) =>
    lines.slice(0, hands).filter((line) => line.winner === seat && line.columns.includes(game))
      .reduce((sum, line) => sum + line.points, 0);
  const bonuses = (["line", "game", "shutout"] as const)
    .filter((kind) => columns.some((column) => column.bonuses?.some((bonus) => bonus[kind])));
  const closed = columns.filter((column) => column.winner !== null);
  const { won } = standingOf({ lines, columns });

  return (
    <table class={hollywood ? "sheet hollywood" : "sheet"}>
      <caption class="sr-only">{words.title}</caption>
      <thead>
        {hollywood && (
          <tr>
            <td />
            {columns.map((_, game) => <th key={game} colSpan={2}>{words.game(game + 1)}</th>)}
          </tr>
        )}
        <tr>
          <th scope="col">{words.hand}</th>
          {columns.flatMap((_, game) =>
            seats.map((seat) => (
              <th key={`${game}${seat}`} scope="col" title={names[seat]}>
                {seat === seats[0] ? <span>{text.you}</span> : <bdi>{names[seat] || text.gone}</bdi>}
              </th>
            ))
          )}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => {
          const label = (
            <>
              {index + 1} <small>{words.outcomes[line.outcome]}</small>
            </>
          );
          return (
            <tr key={index}>
              <th scope="row">
                {reviewUrl ? <a href={reviewUrl(index + 1)} title={words.review(index + 1)}>{label}</a> : label}
              </th>
              {cells((_, seat, game) =>
                line.winner === seat && line.columns.includes(game) && (
                  <>
                    <small>+{line.points}</small> {running(game, seat, index + 1)}
                  </>
                )
              )}
            </tr>
          );
        })}
        {Array.from(
          { length: closed.length ? 0 : RULED_LINES - lines.length },
          (_, index) => (
            <tr key={`blank${index}`} aria-hidden="true">
              <td />
              {cells(() => null)}
            </tr>
          ),
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.points}</th>
          {cells((column, seat) => column.scores[seat])}
        </tr>
        {bonuses.map((kind) => (
          <tr key={kind} class="sheet-bonus">
            <th scope="row">{words.bonuses[kind]}</th>
            {cells(({ bonuses }, seat) => bonuses?.[seat][kind] ? `+${bonuses[seat][kind]}` : null)}
          </tr>
        ))}
        {closed.length > 0 && (
          <tr class="sheet-total">
            <th scope="row">{words.total}</th>
            {cells(({ winner, totals }, seat) =>
              winner === seat
                ? (
                  <b>
                    {totals[seat]} <span class="sr-only">{words.winner}</span>
                  </b>
                )
                : winner !== null && totals[seat]
            )}
          </tr>
        )}
        {hollywood && closed.length > 0 && (
          <tr class="sheet-games">
            <th scope="row">{words.games}</th>
            <td colSpan={2 * columns.length}>{words.standing(won[seat], won[1 - seat])}</td>
          </tr>
        )}
      </tfoot>
    </table>
  );
}
