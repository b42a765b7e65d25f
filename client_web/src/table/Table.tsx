// The table, drawn from a view. It knows nothing of the connection, so a replay or a puzzle can use it too.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { text } from "#text/table.ts";
import { cardName } from "../cards/names.ts";
import type { Move, View } from "../net/messages.ts";
import { Button } from "../ui/Button.tsx";
import { opponentName, Sentence } from "../ui/Sentence.tsx";
import { useCardAnimation } from "./hands/animation.ts";
import { arrange, cardsIn, inMelds } from "./hands/arrange.ts";
import { Hand, UNSEEN } from "./hands/Hand.tsx";
import { currentSort, manualOrder, nextSort } from "./hands/order.ts";
import { HiddenHand, OpenHand, settledGroups } from "./hands/OtherHands.tsx";
import { Piles } from "./hands/Piles.tsx";
import { Actions } from "./input/Actions.tsx";
import { useDoubleClickGuard } from "./input/doubleClick.ts";
import { useFocusFlow } from "./input/focus.ts";
import { useShortcuts } from "./input/shortcuts.ts";
import { useTurn } from "./input/turn.ts";
import { useLayout } from "./layout.ts";
import { isDiscarding, isMyTurn, news, prompt, takenByOpponent, warning } from "./position/prompts.ts";
import { HandInfo } from "./score/HandInfo.tsx";
import { Seat } from "./score/Seat.tsx";
import { Settlement } from "./score/Settlement.tsx";
import "./table.css";

export interface TableProps {
  view: View;
  /** Hears each move that the player chooses from `view.legal`. Without it, the table is only looked at. */
  onMove?(move: Move): void;
  /** Turns the opponent's hand face up. */
  theirs?: { cards: string[]; melds: string[][]; deadwood: number };
  /** A move to light up. */
  suggest?: { kind: string; card?: string };
  /** Where the arrow in the corner leads. */
  back?: { href: string; label: string };
  /** Takes the place of the prompt for as long as it is set. */
  notice?: string;
  /** A slip of paper above the piles. */
  note?: ComponentChildren;
  /** Controls for the top corner, for beside the hand, and for in place of the prompt and its buttons. */
  tools?: ComponentChildren;
  aids?: ComponentChildren;
  controls?: ComponentChildren;
  /** A panel beside the table, drawn only where the screen is wide enough. */
  side?: ComponentChildren;
  /** Goes on a seat's name tag. */
  onSeat?(seat: number): ComponentChildren;
  /** Goes on the paper in the middle, between hands. */
  children?: ComponentChildren;
}

export function Table(props: TableProps) {
  const { view, onMove, theirs, suggest, note, controls } = props;
  const { seat, settlement } = view;
  const root = useRef<HTMLElement>(null);
  const layout = useLayout(root);
  const turn = useTurn(view, onMove);
  const inPlay = !settlement && view.hand.length > 0;
  const justDealt = inPlay && !view.last;
  useCardAnimation(root, justDealt && onMove ? `${view.room}:${view.game}:${view.hand_number}` : null);
  useFocusFlow(root, view, turn, !!onMove);
  useShortcuts();
  useDoubleClickGuard();

  const sort = currentSort();
  const groups = arrange(view.hand, view.melds, sort, manualOrder(view));
  const cards = cardsIn(groups);
  if (isDiscarding(view) && cards.length === 10) {
    if (groups.at(-1)!.meld) groups.push({ cards: [], meld: false });
    groups.at(-1)!.cards.push(UNSEEN);
  }
  const open = !inPlay || !!theirs;
  const twoRows = layout === "tall" ? !view.result : layout === "tall short" && !open;
  const theirGroups = settlement ? settledGroups(settlement, 1 - seat) : theirs && inMelds(theirs.cards, theirs.melds);
  const scored = settlement?.winner != null;
  const remark = turn.remark || props.notice;
  const caution = inPlay && warning(view);
  const look = [
    layout,
    open && "open",
    !inPlay && "settled",
    note && "noted",
    view.result && "over",
    twoRows && "two-rows",
  ];

  return (
    <main ref={root} class="table felt" data-phase={view.phase} data-my-turn={isMyTurn(view) || undefined}>
      <h1 class="sr-only" tabIndex={-1}>{text.heading(opponentName(view))}</h1>
      <div class="table-room">
        <div class={`table-grid ${look.filter(Boolean).join(" ")}`}>
          <HandInfo view={view} back={props.back} />
          <div class="table-tools">{props.tools}</div>
          <Seat view={view} seat={1 - seat} deadwood={scored ? settlement!.hands[1 - seat].deadwood : theirs?.deadwood}>
            {props.onSeat?.(1 - seat)}
          </Seat>
          {theirGroups
            ? <OpenHand view={view} mine={false} groups={theirGroups} twoRows={twoRows} />
            : <HiddenHand view={view} />}
          <div class="table-news">
            <div role="status">
              {inPlay && (
                <p class={takenByOpponent(view) ? "table-event marked" : "table-event"}>
                  <Sentence>{news(view)}</Sentence>
                  {justDealt && <span class="sr-only">{text.news.holding(cards.map(cardName).join(", "))}</span>}
                </p>
              )}
              {caution && <p class="table-warning">{caution}</p>}
            </div>
            <div aria-live="polite">{note && <div class="table-note paper">{note}</div>}</div>
          </div>
          <div class="table-middle">
            {inPlay ? <Piles view={view} turn={turn} suggested={suggest?.kind} /> : (
              <div class="summary paper">
                {settlement && <Settlement view={view} settlement={settlement} />}
                {props.children}
              </div>
            )}
          </div>
          <div class="table-say">
            {controls ?? (
              <>
                <p role="status" class={remark ? "table-prompt remark" : "table-prompt"}>
                  <Sentence>{remark || (onMove ? prompt(view, turn.ending, turn.selected) : "")}</Sentence>
                </p>
                {turn.active && <Actions view={view} turn={turn} cards={cards} suggested={suggest?.kind} />}
              </>
            )}
          </div>
          {settlement
            ? <OpenHand view={view} mine groups={settledGroups(settlement, seat)} twoRows={twoRows} />
            : <Hand view={view} groups={groups} turn={turn} twoRows={twoRows} suggested={suggest?.card} />}
          <Seat
            view={view}
            seat={seat}
            deadwood={scored ? settlement!.hands[seat].deadwood : inPlay ? view.deadwood : undefined}
          >
            {props.onSeat?.(seat)}
          </Seat>
          <div class="table-aids">
            {inPlay && (
              <Button
                class="aid"
                icon="sort"
                keys="O"
                label={text.hand.sort(text.hand.sorts[sort])}
                onPress={() => turn.say(text.hand.sorted[nextSort()])}
              >
                {text.hand.sorts[sort]}
              </Button>
            )}
            {props.aids}
          </div>
        </div>
      </div>
      {layout.includes("roomy") && props.side && <div class="table-side">{props.side}</div>}
    </main>
  );
}
