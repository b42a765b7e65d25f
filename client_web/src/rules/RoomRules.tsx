import { text } from "#text/room.ts";
import type { ClockTerms, RulesView } from "../net/messages.ts";
import { nameOf } from "./choice.ts";
import { inShort } from "./edit.ts";
import { RulesInWords } from "./RulesInWords.tsx";

export function RoomRules({ rules, clock }: { rules: RulesView; clock?: ClockTerms | null }) {
  return (
    <section class="table-rules">
      <h2>{text.rules(nameOf(inShort(rules)))}</h2>
      <RulesInWords rules={rules} clock={clock} />
    </section>
  );
}
