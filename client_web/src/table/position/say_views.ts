// For tests/client/test_guide.py. Each line of input holds a view, the move that is then made, and some choices on the
// way to it. Each line of output is what the table says with each choice, and once the move is predicted.
import type { Move, View } from "../../net/messages.ts";
import type { Choice } from "./choice.ts";
import { guide } from "./guide.ts";
import { predictView } from "./predict.ts";
import { warnings } from "./prompts.ts";
import { deadwoodOnShow } from "./queries.ts";
import { summary } from "./summary.ts";

function said(view: View, choices: Choice[] = []) {
  const advice = guide(view);
  const starred = advice?.move?.card ? choices.map((choice) => ({ ...choice, selected: advice.move!.card! })) : [];
  return {
    hand: view.hand,
    melds: view.melds,
    deadwood: deadwoodOnShow(view),
    summary: summary(view),
    warnings: view.turn === null ? null : warnings(view),
    guide: [
      { selected: null, ending: null, ...advice },
      ...[...choices, ...starred].map((choice) => ({ ...choice, ...guide(view, choice) })),
    ],
  };
}

const lines = (await new Response(Deno.stdin.readable).text()).split("\n").filter(Boolean);
console.log(
  lines.map((line) => {
    const { view, move, choices }: { view: View; move: Move | null; choices: Choice[] } = JSON.parse(line);
    return JSON.stringify([said(view, choices), move && said(predictView(view, move))]);
  }).join("\n"),
);
