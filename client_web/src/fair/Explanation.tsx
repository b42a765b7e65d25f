import type { ComponentChildren } from "preact";
import { text } from "#text/fair.ts";
import { RANKS, SUITS } from "../net/constants.ts";
import type { DealView } from "../net/messages.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { inlineCard, Sentence } from "../ui/Sentence.tsx";
import type { Verdict } from "./check.ts";
import type { Fault, HandId } from "./notes.ts";

/** The server chose these cards, and in a mismatch they may be anything. */
const cardWord = (card = "") => RegExp(`^[${RANKS}][${SUITS}]$`).test(card) ? inlineCard(card) : "";

interface MismatchProps {
  hand: number;
  faults: Fault[];
  onClose(): void;
  children?: ComponentChildren;
}

export function Mismatch({ hand, faults, onClose, children }: MismatchProps) {
  return (
    <Dialog title={text.titles.mismatch} onClose={onClose} class="deal-dialog mismatch">
      <div role="alert">
        <p class="deal-lead">
          <Icon name="warning" />
          {text.mismatch(hand)}
        </p>
        <ul>
          {faults.map(({ kind, shown, due }) => (
            <li key={kind}>
              <Sentence>{text.faults[kind](cardWord(shown), cardWord(due))}</Sentence>
            </li>
          ))}
        </ul>
      </div>
      <p>{text.whatToDo}</p>
      {children}
    </Dialog>
  );
}

interface Props {
  hand: HandId;
  seat: number;
  deal: DealView;
  verdict: Verdict;
  onClose(): void;
}

function Figures({ hand, seat, deal }: Props) {
  const words = text.figures;
  const rows = [
    [words.hand, `${hand.room}:${hand.game}:${hand.hand_number}`],
    [words.commitment, deal.commitment],
    [words.secret, deal.secret],
    [words.yours(seat), deal.entropy[seat] || words.none],
    [words.theirs(1 - seat), deal.entropy[1 - seat] || words.none],
  ];
  return (
    <details class="fold">
      <summary>{words.title}</summary>
      <dl class="deal-figures">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="fine-print">{words.help}</p>
    </details>
  );
}

/** What the mark means, in plain words. */
export function Explanation(props: Props) {
  const { hand, verdict, onClose } = props;
  if (verdict.is === "mismatch") {
    return (
      <Mismatch hand={hand.hand_number} faults={verdict.faults} onClose={onClose}>
        <Figures {...props} />
      </Mismatch>
    );
  }
  const checked = verdict.is === "checked";
  return (
    <Dialog title={text.titles[verdict.is]} onClose={onClose} class={`deal-dialog ${verdict.is}`}>
      <p class="deal-lead">
        <Icon name={checked ? "shield" : "doubt"} />
        {checked ? text.checked : text.doubts[verdict.why]}
      </p>
      <h3>{text.how}</h3>
      <ol class="deal-steps">
        {text.steps.map(([name, step]) => (
          <li key={name}>
            <b>{name}</b> {step}
          </li>
        ))}
      </ol>
      <h3>{text.proves}</h3>
      <p>{text.proof}</p>
      <h3>{text.doesNotProve}</h3>
      <ul>{text.limits.map((limit) => <li key={limit}>{limit}</li>)}</ul>
      <Figures {...props} />
    </Dialog>
  );
}
