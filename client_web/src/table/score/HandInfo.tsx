import { text } from "#text/table.ts";
import type { View } from "../../net/messages.ts";
import { Icon } from "../../ui/Icon.tsx";

const words = text.terms;

function stage({ rules, sheet, hand_number }: View): string {
  if (rules.single_hand) return words.singleHand;
  const open = sheet.columns.findIndex((column) => column.winner === null);
  const aim = rules.hollywood && open >= 0 ? words.hollywood(open + 1) : words.target(rules.target);
  return `${words.hand(hand_number)} · ${aim}`;
}

/** The corner of the table: the way out, which hand this is, and what a knock needs. */
export function HandInfo(
  { view, back = { href: "/", label: text.home } }: { view: View; back?: { href: string; label: string } },
) {
  const byUpcard = view.rules.knock_limit === "upcard";
  const toCome = byUpcard && view.turn === null;
  return (
    <div class="table-info">
      <a class="button icon" href={back.href} aria-label={back.label} title={back.label}>
        <Icon name="back" />
      </a>
      <p>
        <span>{stage(view)}</span>{" "}
        <span class={byUpcard && !toCome ? "table-limit marked" : "table-limit"}>
          {toCome ? words.limitToCome : words.limit(view.knock_limit)}
          {view.turn !== null && view.multiplier > 1 && (
            <>
              {" "}
              <b aria-hidden="true">{words.doubled}</b> <span class="sr-only">{words.doubledSpoken}</span>
            </>
          )}
        </span>
      </p>
    </div>
  );
}
