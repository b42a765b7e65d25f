// For tests/client/test_fair_deals.py. Each line of input holds one seat's views of a hand, from the pause before it to
// its settlement, and the entropy that the seat gave. Each line of output is the verdict.
import type { View } from "../net/messages.ts";
import { check } from "./check.ts";
import type { Note } from "./notes.ts";
import { notesIn, promiseIn } from "./observe.ts";

for (const line of (await new Response(Deno.stdin.readable).text()).split("\n").filter(Boolean)) {
  const { views: [pause, ...views], entropy }: { views: View[]; entropy: string } = JSON.parse(line);
  const sent = { commitment: pause.commitment, entropy };
  const notes: Note[] = [promiseIn(pause), { is: "sent", ...sent }, { is: "accepted", ...sent }];
  const end = views.at(-1)!;
  const distinct = new Map(views.flatMap(notesIn).map((note) => [JSON.stringify(note), note]));
  console.log(JSON.stringify(check(end, end.seat, [...notes, ...distinct.values()], end.settlement!)));
}
