import type { ClockTerms, RulesView } from "../net/messages.ts";
import { sentences } from "./sentences.ts";
import "./rules.css";

export function RulesInWords({ rules, clock }: { rules: RulesView; clock?: ClockTerms | null }) {
  return <ul class="rules-in-words">{sentences(rules, clock).map((sentence) => <li key={sentence}>{sentence}</li>)}
  </ul>;
}
