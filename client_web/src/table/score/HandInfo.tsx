import { text } from "#text/table.ts";
import type { PositionView, Replay } from "../../net/messages.ts";
import { Icon } from "../../ui/Icon.tsx";

const words = text.terms;

/** The game that a hand belongs to. */
export type GameInfo = Pick<Replay, "room" | "game" | "hand_number" | "dealer" | "rules" | "sheet">;

interface Props {
  position: PositionView;
  game?: GameInfo;
  back?: { href: string; label: string };
}

function stage({ rules, sheet, hand_number }: GameInfo): string {
  if (rules.single_hand) return words.singleHand;
  const open = sheet.columns.findIndex((column) => column.winner === null);
  const aim = rules.hollywood && open >= 0 ? words.hollywood(open + 1) : words.target(rules.target);
  return `${words.hand(hand_number)} · ${aim}`;
}

/** The corner of the table: the way out, which hand this is, and what a knock needs. */
export function HandInfo({ position, game, back = { href: "/", label: text.home } }: Props) {
  const byUpcard = game?.rules.knock_limit === "upcard";
  const toCome = byUpcard && position.turn === null;
  return (
    <div class="table-info">
      <a class="button icon" href={back.href} aria-label={back.label} title={back.label}>
        <Icon name="back" />
      </a>
      <p>
        <span>{game && stage(game)}</span>{" "}
        <span class={byUpcard && !toCome ? "table-limit marked" : "table-limit"}>
          {toCome ? words.limitToCome : words.limit(position.knock_limit)}
          {position.turn !== null && position.multiplier > 1 && (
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
