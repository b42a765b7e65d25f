// The reader's chance of winning through a whole game, and where it turned.
import { text as coach } from "#text/coach.ts";
import { text as player } from "#text/player.ts";
import { text } from "#text/replay.ts";
import type { GameReview, GameSummary } from "../net/messages.ts";
import { replayPath } from "../routes.ts";

const words = text.game;

/** The axis numbers no more hands than this. */
const MOST_TICKS = 10;

function Chart({ chances, turns }: { chances: number[]; turns: number[] }) {
  const hands = chances.length - 1;
  const x = (hand: number) => 100 * hand / hands;
  const y = (chance: number) => 100 - 100 * chance;
  const line = chances.map((chance, hand) => `${x(hand)},${y(chance)}`).join(" ");
  const every = Math.ceil(hands / MOST_TICKS);
  return (
    <div class="curve course" role="img" aria-label={words.courseLabel(chances.map((each) => coach.chance(each)))}>
      <div class="curve-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {["curve-ahead", "curve-behind"].map((name, half) => (
            <svg key={name} class={name} y={50 * half} height={50} width={100} viewBox={`0 ${50 * half} 100 50`}>
              <polygon points={`0,50 ${line} 100,50`} />
            </svg>
          ))}
          {[0, 50, 100].map((level) => <line key={level} x1={0} x2={100} y1={level} y2={level} />)}
          <polyline points={line} />
          {turns.map((hand) => (
            <line
              key={hand}
              class="turn"
              x1={x(hand - 1)}
              y1={y(chances[hand - 1])}
              x2={x(hand)}
              y2={y(chances[hand])}
            />
          ))}
        </svg>
        {[1, 0.5, 0].map((chance) => <small key={chance} style={{ top: `${y(chance)}%` }}>{coach.chance(chance)}
        </small>)}
        {chances.map((_, hand) =>
          hand % every === 0 && (
            <span key={hand} class="course-tick" style={{ left: `${x(hand)}%` }}>{hand || words.start}</span>
          )
        )}
      </div>
    </div>
  );
}

export function Course(
  { game: { room, game, seat, sheet, result }, review }: { game: GameSummary; review: GameReview },
) {
  const { swings, turning_points: turns } = review;
  const chances = [swings[0].before, ...swings.map(({ after }) => after)].map((chance) => seat ? 1 - chance : chance);
  const costly = review.costliest[seat];
  return (
    <section class="panel">
      <h2>{words.course}</h2>
      <Chart chances={chances} turns={turns} />
      <p class="fine-print">{words.afterHand} {result.reason !== "score" && words.endedEarly}</p>
      {turns.length > 0 && <h3>{words.turningPoints}</h3>}
      <ul class="row-list">
        {turns.map((hand) => {
          const { outcome, winner, points } = sheet.lines[hand - 1];
          const [before, after] = chances.slice(hand - 1);
          return (
            <li key={hand}>
              <a href={replayPath(room, game, hand)}>
                <b>{text.hands.hand(hand)}</b>
                <span class="muted">
                  {words.swing(coach.chance(before), coach.chance(after), after > before)}{" "}
                  <small>{player.handResult(player.handOutcomes[outcome], winner === seat, points)}</small>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      {costly && (
        <>
          <h3>{words.costliest}</h3>
          <ul class="row-list">
            <li>
              <a href={`${replayPath(room, game, costly.hand_number)}?step=${costly.step}`}>
                <b>{text.hands.hand(costly.hand_number)}</b>
                <span class="muted">
                  {words.costlyChance(costly.step, coach.chance(costly.best_chance), coach.chance(costly.win_chance))}
                </span>
              </a>
            </li>
          </ul>
        </>
      )}
    </section>
  );
}
