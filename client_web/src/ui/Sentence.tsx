// Cards and names inside sentences.
import { cardLabel, cardName } from "../cards/names.ts";

/** A control character, which no name or message can hold. */
const MARK = "\x01";

/** A card, for a sentence that `Sentence` will show. */
export const inlineCard = (card: string) => MARK + card + MARK;

/** A sentence whose cards are seen as "7♥" and heard as "7 of hearts". */
export function Sentence({ children }: { children: string }) {
  return (
    <>
      {children.split(MARK).map((part, index) =>
        index % 2
          ? (
            <span key={index} class={`card-word suit-${part[1]}`}>
              <span aria-hidden="true" translate={false}>{cardLabel(part)}</span>
              <span class="sr-only">{cardName(part)}</span>
            </span>
          )
          : part
      )}
    </>
  );
}
