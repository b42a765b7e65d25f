import type { ClockTerms, RulesView } from "../../net/messages.ts";
import { nameOf } from "../../rules/choice.ts";
import { inShort } from "../../rules/edit.ts";
import { RulesInWords } from "../../rules/RulesInWords.tsx";
import { text } from "../../text/en/room.ts";

export function TableRules({ rules, clock }: { rules: RulesView; clock?: ClockTerms | null }) {
  return (
    <section class="table-rules">
      <h2>{text.rules(nameOf(inShort(rules)))}</h2>
      <RulesInWords rules={rules} clock={clock} />
    </section>
  );
}
