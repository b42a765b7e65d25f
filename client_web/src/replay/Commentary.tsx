// What the coach says about the position on show.
import type { ComponentChildren } from "preact";
import { text as coachText } from "#text/coach.ts";
import { text } from "#text/replay.ts";
import { text as site } from "#text/site.ts";
import type { Decision, Grade, Replay, Review } from "../net/messages.ts";
import { replayPath, roomPath } from "../routes.ts";
import { useDelay } from "../table/room/useDelay.ts";
import { Button } from "../ui/Button.tsx";
import type { Loaded } from "../ui/hooks.ts";
import { Sentence } from "../ui/Sentence.tsx";
import { reasonWords } from "./sentences.ts";
import { setPuzzle } from "./step.ts";
import {
  byClock,
  chanceLost,
  faultsOf,
  isAbandoned,
  isFault,
  lastStep,
  marksOf,
  playedAt,
  playedOption,
  type Study,
  theirNameInWords,
  topAt,
} from "./study.ts";
import { type Verdict, verdictWords } from "./verdict.ts";
import { hasWorking } from "./Working.tsx";

const words = text.remark;

export function GradeTag({ decision }: { decision: Verdict }) {
  const { grade, loss } = decision;
  const chances = chanceLost(decision, playedOption(decision));
  const cost = chances ? words.costInChance(...chances) : Math.round(loss) > 0 && words.cost(loss);
  return (
    <span class={`grade ${grade}`}>
      <b>
        <span class={`grade-mark ${grade}`} /> {text.grades[grade]}
      </b>
      {isFault(grade) && cost && <span>, {cost}</span>}
    </span>
  );
}

interface CoachNoteProps {
  grade?: Grade;
  heading: string;
  tag?: ComponentChildren;
  body: string;
  /** A link that follows the last sentence. */
  more?: { label: string; onPress(): void };
  children?: ComponentChildren;
}

/** It grows upwards for a long remark, so that the buttons under it never move. */
export function CoachNote({ grade = "good", heading, tag, body, more, children }: CoachNoteProps) {
  return (
    <div class={`coach-note paper ${grade}`}>
      <div class="coach-note-buttons">{children}</div>
      <div class="coach-note-words" role="status" aria-label={words.label}>
        <p class="coach-note-heading">
          <b>
            <Sentence>{heading}</Sentence>
          </b>{" "}
          {tag}
        </p>
        <p>
          <Sentence>{body}</Sentence>{" "}
          {more && <button type="button" class="text-button in-line" onClick={more.onPress}>{more.label}</button>}
        </p>
      </div>
    </div>
  );
}

function judgement(study: Study, decision: Decision): string {
  const { seat, step, grade, reasons: [reason] } = decision;
  const verdict = verdictWords(decision, topAt(study, step));
  if (!isFault(grade) || !reason) return verdict;
  return `${verdict} ${seat === study.seat ? reasonWords(reason) : words.toThem(reasonWords(reason))}`;
}

function summaryWords(faults: Decision[]): string {
  // Each is rounded as it is shown, so that they add up.
  const lost = faults.reduce((sum, { loss }) => sum + Math.round(loss), 0);
  return faults.length ? words.lost(faults.length, lost) : words.clean;
}

/** Where to go from the end of a hand. */
function Onward({ replay: { room, game, hand_number: hand, hand_count, finished } }: { replay: Replay }) {
  const [href, label] = hand < hand_count
    ? [replayPath(room, game, hand + 1), text.hands.next]
    : finished
    ? [replayPath(room, game), text.hands.game]
    : [roomPath(room), text.hands.table];
  return <a class="button primary" href={href}>{label}</a>;
}

interface Props {
  study: Study;
  step: number;
  coach: Loaded<Review>;
  /** The better move is held back, so that the position can still be a puzzle. */
  veiled: boolean;
  unveil(): void;
  showWorking(): void;
  goToMark(step: number): void;
}

export function Commentary({ study, step, coach, veiled, unveil, showWorking, goToMark }: Props) {
  const { replay, review, seat, open } = study;
  const delay = useDelay(replay.room, "review");
  const over = step === lastStep(study);
  const mine = replay.positions[step].turn === seat;
  const heading = over
    ? isAbandoned(study) ? words.unfinished : words.over
    : byClock(study, step)
    ? words.clockPlayed(playedAt(study, step))
    : mine
    ? words.youPlayed(playedAt(study, step))
    : words.theyPlayed(theirNameInWords(study), playedAt(study, step));
  if (!review) {
    return (
      <CoachNote heading={heading} body={coach.error?.message ?? delay ?? words.thinking}>
        {coach.error ? <Button onPress={coach.reload}>{site.reload}</Button> : <span class="spinner" />}
      </CoachNote>
    );
  }

  // The verdict on their move rests on their cards, so it stays hidden with them.
  const decision = !over && (mine || open) ? review.decisions[step] : undefined;
  const atFault = !!decision && isFault(decision.grade);
  const others = marksOf(study).filter((mark) => mark.step !== step);
  const next = others.find((mark) => mark.step > step) ?? others[0];
  // The first and last steps sum the hand up, unless there is a fault to explain.
  const summing = over || (step === 0 && !atFault);
  const verdict = summing ? summaryWords(faultsOf(study)) : decision ? judgement(study, decision) : words.hidden;
  const working = hasWorking(decision) ? { label: coachText.working.open, onPress: showWorking } : undefined;
  return (
    <CoachNote
      grade={decision?.grade}
      heading={heading}
      tag={decision && decision.options.length > 1 && <GradeTag decision={decision} />}
      body={veiled ? words.findBetter : verdict}
      more={veiled ? { label: text.puzzle.reveal, onPress: unveil } : working}
    >
      {atFault && mine && <Button class="primary" onPress={() => setPuzzle(step)}>{text.puzzle.begin}</Button>}
      {over && <Onward replay={replay} />}
      {!over && next && <Button onPress={() => goToMark(next.step)}>{words.nextFault}</Button>}
    </CoachNote>
  );
}
