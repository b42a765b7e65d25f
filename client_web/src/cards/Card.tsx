import { faceUrl } from "../art.ts";
import { text } from "../text/en/cards.ts";
import { cardName } from "./names.ts";
import "./cards.css";

interface Props {
  /** Null shows the back. */
  card: string | null;
  /** Hides the card from screen readers, where something around it already names it. */
  decorative?: boolean;
}

export function Card({ card, decorative }: Props) {
  return (
    <svg
      class={card ? `card suit-${card[1]}` : "card back"}
      viewBox="0 0 240 336"
      role={decorative ? undefined : "img"}
      aria-hidden={decorative}
      aria-label={decorative ? undefined : card ? cardName(card) : text.faceDown}
    >
      {card
        ? <use href={faceUrl(card)} />
        : <rect x="14" y="14" width="212" height="308" rx="10" fill="currentColor" />}
    </svg>
  );
}
