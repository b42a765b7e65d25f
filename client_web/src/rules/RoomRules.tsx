import { text } from "#text/room.ts";
import type { ClockTerms, RulesView } from "../net/messages.ts";
import { rulesName } from "./edit.ts";
import { RulesInWords } from "./RulesInWords.tsx";

export function RoomRules({ rules, clock }: { rules: RulesView; clock?: ClockTerms | null }) {
  return (
    <section class="table-rules">
      <h2>{text.rules(rulesName(rules))}</h2>
      <RulesInWords rules={rules} clock={clock} />
    </section>
  );
}
