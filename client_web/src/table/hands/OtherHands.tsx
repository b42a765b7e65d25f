// Hands that are looked at and not played: the opponent's, and both at the settlement.
import { text } from "#text/table.ts";
import { cardName } from "../../cards/names.ts";
import type { SettlementView, View } from "../../net/messages.ts";
import { opponentName } from "../../ui/Sentence.tsx";
import { byRank, cardsIn, type Group, inMelds } from "./arrange.ts";
import { caption, Fan, Picture } from "./Fan.tsx";

/** Lay-offs slide across once both hands are spread. */
const LAY_OFF_DELAY_MS = 650;

/** A seat's cards as they lie at the settlement, with the lay-offs on the knocker's melds. */
export function settledGroups(settlement: SettlementView, seat: number): Group[] {
  const { melds, loose } = settlement.hands[seat];
  const { laid_off, laid_on } = settlement.hands[1 - seat];
  const grown = melds.map((meld, index) => [...meld, ...laid_off.filter((_, which) => laid_on[which] === index)]);
  return inMelds([...loose].sort(byRank), grown);
}

interface OpenProps {
  view: View;
  mine: boolean;
  groups: Group[];
  twoRows: boolean;
}

export function OpenHand({ view, mine, groups, twoRows }: OpenProps) {
  const laidOff = view.settlement?.hands.flatMap((hand) => hand.laid_off) ?? [];
  const label = mine ? text.hand.mine : text.hand.theirs(opponentName(view), cardsIn(groups).length);
  return (
    <Fan class={mine ? "mine" : "theirs"} label={label} groups={groups} twoRows={twoRows} caption={caption}>
      {(card, place) => {
        const laid = laidOff.includes(card);
        const group = groups.find(({ cards }) => cards.includes(card))!;
        return (
          <span
            key={card}
            class="slot"
            style={place}
            role="img"
            aria-label={`${cardName(card)}, ${laid ? text.hand.laidOff : caption(group)}`}
            data-card={card}
            data-from="back-5 stock"
            data-laid-off={laid || undefined}
            data-delay={laid ? LAY_OFF_DELAY_MS : undefined}
          >
            <Picture card={card} />
          </span>
        );
      }}
    </Fan>
  );
}

/** The opponent's backs. A card that they have just taken from the pile stays face up until they discard. */
export function HiddenHand({ view }: { view: View }) {
  const taken = view.turn !== view.seat ? view.taken : null;
  const cards = Array.from({ length: view.opponent_count }, (_, index) => `back-${index}`);
  if (taken) cards[cards.length - 1] = taken;
  const label = text.hand.theirs(opponentName(view), cards.length);
  return (
    <Fan class="theirs hidden" label={label} groups={cards.length ? [{ cards, meld: false }] : []}>
      {(card, place) => (
        <span key={card} class="slot" style={place} data-card={card} data-from="stock">
          <Picture card={card === taken ? card : null} />
        </span>
      )}
    </Fan>
  );
}
