import { text } from "#text/cards.ts";
import { prefs } from "../prefs.ts";
import { cardName } from "./names.ts";
import "./cards.css";

interface Props {
  /** Null shows the back. */
  card: string | null;
  /** Hides the card from screen readers, where something around it already names it. */
  decorative?: boolean;
}

/** A court card has its index in the small sheet, so it can be read before its figure has arrived. */
function layers(card: string | null): string[] {
  if (!card) return [`${FACE_SHEETS.pips}#back`];
  if (prefs.largeCards.value) return [`${FACE_SHEETS.pips}#large-${card}`];
  const sheets = "JQK".includes(card[0]) ? [FACE_SHEETS.courts, FACE_SHEETS.pips] : [FACE_SHEETS.pips];
  return sheets.map((sheet) => `${sheet}#card-${card}`);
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
      <rect width="240" height="336" rx="18" />
      {layers(card).map((href) => <use key={href} href={href} />)}
    </svg>
  );
}
