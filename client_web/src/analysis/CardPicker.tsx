import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "#text/analysis.ts";
import { cardLabel, cardName } from "../cards/names.ts";
import { RANKS, SUITS } from "../net/constants.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { DECK } from "./typed.ts";

interface Props {
  title: string;
  /** The cards that can be pressed. */
  offered: string[];
  /** Without it, a press is an answer, and not a switch. */
  chosen?: string[];
  onPick(card: string): void;
  onClose(): void;
  /** Stays in view under the cards. */
  children?: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** The whole pack, in a dialog. It is one stop for Tab, and the arrows move by rank and by suit. */
export function CardPicker({ title, offered, chosen, onPick, onClose, children }: Props) {
  const [visited, setVisited] = useState(offered[0]);
  const pack = useRef<HTMLDivElement>(null);
  const focus = (place: number) => [...pack.current!.querySelectorAll("button")].at(place % DECK.length)!.focus();
  useLayoutEffect(() => focus(DECK.indexOf(visited)), []);

  function steer(event: KeyboardEvent) {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    focus(DECK.indexOf(visited) + STEPS[event.key]);
  }

  return (
    <Dialog title={title} onClose={onClose} class="card-picker">
      <div ref={pack} class="picker-pack" role="group" aria-label={text.picker.pack} onKeyDown={steer}>
        {[...SUITS].map((suit) => (
          <div key={suit}>
            {DECK.filter((card) => card[1] === suit).map((card) => (
              <button
                key={card}
                type="button"
                class={`card-word suit-${suit}`}
                tabIndex={card === visited ? 0 : -1}
                aria-pressed={chosen?.includes(card)}
                aria-disabled={!offered.includes(card)}
                onFocus={() => setVisited(card)}
                // A double click would choose the card and put it back.
                onClick={({ detail }) => detail < 2 && offered.includes(card) && onPick(card)}
              >
                <span aria-hidden="true" translate={false}>{cardLabel(card)}</span>
                <span class="sr-only">{cardName(card)}</span>
              </button>
            ))}
          </div>
        ))}
      </div>
      {children && <div class="picker-foot">{children}</div>}
    </Dialog>
  );
}
