// The hand as a list: every turn, and the discards in the order in which they fell.
import { text } from "#text/replay.ts";
import type { ReplayedMove } from "../net/messages.ts";
import { inlineCard, Sentence } from "../ui/Sentence.tsx";
import type { GoTo } from "./step.ts";
import { byClock, marksOf, type Study, theirName } from "./study.ts";

const words = text.moves;

type Made = ReplayedMove & { step: number };

const movesOf = ({ replay }: Study): Made[] => replay.positions.slice(1).map(({ last }, step) => ({ ...last!, step }));

/** A draw goes with the move that follows it, and a pass stands alone. */
function turnsOf(moves: Made[]): Made[][] {
  const turns: Made[][] = [];
  for (const move of moves) {
    if (turns.at(-1)?.[0].seat === move.seat) turns.at(-1)!.push(move);
    else turns.push([move]);
  }
  return turns;
}

function Discards({ study, step }: { study: Study; step: number }) {
  const fallen = [{ card: study.replay.positions[0].pile[0], from: words.from.upcard, taken: false }];
  const pile = [...fallen];
  for (const { seat, kind, card } of movesOf(study).slice(0, step)) {
    if (kind === "draw_discard") pile.pop()!.taken = true;
    if (kind !== "discard") continue;
    fallen.push({ card: card!, from: seat === study.seat ? words.from.you : words.from.them, taken: false });
    pile.push(fallen.at(-1)!);
  }
  return (
    <ol class="discard-order" aria-label={words.discards}>
      {fallen.map(({ card, from, taken }, index) => (
        <li key={index} class={taken ? "taken" : undefined}>
          <small>{from}</small> <Sentence>{inlineCard(card)}</Sentence> {taken && <small>{words.taken}</small>}
        </li>
      ))}
    </ol>
  );
}

export function Moves({ study, step, goTo }: { study: Study; step: number; goTo: GoTo }) {
  const { seat, open } = study;
  const turns = turnsOf(movesOf(study));
  const grades = new Map(marksOf(study).map((mark) => [mark.step, mark.grade]));

  function cell(move?: Made) {
    if (!move) return <td />;
    const hidden = move.kind === "draw_stock" && move.seat !== seat && !open;
    const grade = grades.get(move.step);
    return (
      <td>
        <button type="button" aria-current={move.step === step} onClick={() => goTo(move.step)}>
          <Sentence>{words.short[move.kind](move.card && !hidden ? inlineCard(move.card) : "")}</Sentence>{" "}
          {grade && <small class={`grade ${grade}`}>{text.grades[grade]}</small>}
          {byClock(study, move.step) && <small class="grade">{words.clock}</small>}
        </button>
      </td>
    );
  }

  return (
    <div class="moves">
      <h3>{words.discards}</h3>
      <Discards study={study} step={step} />
      {!turns.length ? <p>{words.none}</p> : (
        <table>
          <thead>
            <tr>
              {[words.turn, words.draw, words.discard].map((name) => <th key={name} scope="col">{name}</th>)}
            </tr>
          </thead>
          <tbody>
            {turns.map(([draw, discard]) => (
              <tr key={draw.step} class={draw.seat === seat ? "own" : undefined}>
                <th scope="row">{draw.seat === seat ? text.you : <bdi>{theirName(study)}</bdi>}</th>
                {cell(draw)}
                {cell(discard)}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
