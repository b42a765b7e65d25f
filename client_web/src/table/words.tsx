// Cards and names inside sentences.
import { cardLabel, cardName } from "../cards/names.ts";
import type { View } from "../net/messages.ts";
import { text } from "../text/en/table.ts";

/** A control character, which no name or message can hold. */
const MARK = "\x01";

/** A card, for a sentence that `Words` will show. */
export const said = (card: string) => MARK + card + MARK;

/** A name, fenced so that right-to-left script cannot reorder the sentence around it. */
export const fenced = (name: string) => `\u2068${name}\u2069`;

export const nameAt = (view: View, seat: number) => view.players[seat]?.name || text.gone;
export const opponentName = (view: View) => fenced(nameAt(view, 1 - view.seat));

/** A sentence whose cards are seen as "7♥" and heard as "7 of hearts". */
export function Words({ children }: { children: string }) {
  return (
    <>
      {children.split(MARK).map((part, index) =>
        index % 2
          ? (
            <span key={index} class={`card-word suit-${part[1]}`}>
              <span aria-hidden="true">{cardLabel(part)}</span>
              <span class="sr-only">{cardName(part)}</span>
            </span>
          )
          : part
      )}
    </>
  );
}
