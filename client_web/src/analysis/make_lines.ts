// For tests/client/test_lines.py. Each line of input holds a snapshot, or a step of a replay. Each line of output is the
// line that the page makes of it, after its journey through a link, or the cause for which it is refused.
import { lineAt } from "../replay/line.ts";
import { boardIn, boardPath } from "./link.ts";
import { Impossible, lineTo } from "./snapshot.ts";

for (const input of (await new Response(Deno.stdin.readable).text()).split("\n").filter(Boolean)) {
  const { snapshot, replay, seat, step } = JSON.parse(input);
  try {
    const line = snapshot ? lineTo(snapshot) : lineAt(replay, seat, step)!;
    console.log(JSON.stringify(boardIn(boardPath({ line, assumed: 0 }).split("#")[1])!.line));
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
    console.log(JSON.stringify(error.message));
  }
}
