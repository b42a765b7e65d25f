// What the coach says about the position on show.
import type { ComponentChildren } from "preact";
import { text } from "#text/replay.ts";
import { text as site } from "#text/site.ts";
import type { Decision, Grade, Replay, Review } from "../net/messages.ts";
import { replayPath, roomPath } from "../routes.ts";
import { useDelay } from "../table/room/useDelay.ts";
import { Button } from "../ui/Button.tsx";
import type { Loaded } from "../ui/hooks.ts";
import { Sentence } from "../ui/Sentence.tsx";
import { adviceWords, reasonWords } from "./sentences.ts";
import { type GoTo, setPuzzle } from "./step.ts";
import { faultsOf, isFault, lastStep, playedAt, type Study, theirNameInWords, topAt } from "./study.ts";

const words = text.remark;

export function GradeTag({ grade, loss }: { grade: Grade; loss: number }) {
  return (
    <span class={`grade ${grade}`}>
      <span class={`grade-mark ${grade}`} /> <b>{text.grades[grade]}</b>
      {isFault(grade) && <span>, {words.cost(loss)}</span>}
    </span>
  );
}

interface CoachNoteProps {
  grade?: Grade;
  heading: string;
  tag?: ComponentChildren;
  body: string;
  children?: ComponentChildren;
}

/** A note of a fixed size, so that the buttons under it never move. */
export function CoachNote({ grade = "good", heading, tag, body, children }: CoachNoteProps) {
  return (
    <div class={`coach-note paper ${grade}`}>
      <div class="coach-note-words" role="status" tabIndex={0} aria-label={words.label}>
        <p class="coach-note-heading">
          <b>
            <Sentence>{heading}</Sentence>
          </b>{" "}
          {tag}
        </p>
        <p>
          <Sentence>{body}</Sentence>
        </p>
      </div>
      {children}
    </div>
  );
}

function judgement(study: Study, { seat, step, grade, best, options, reasons: [reason] }: Decision): string {
  const advice = adviceWords(best, topAt(study, step));
  if (options.length === 1) return words.forced;
  if (!isFault(grade)) return grade === "best" ? words.best : words.good(advice);
  const why = reason ? reasonWords(reason) : "";
  return `${words.better(advice)} ${why && seat !== study.seat ? words.toThem(why) : why}`;
}

function summaryWords(faults: Decision[]): string {
  return faults.length ? words.lost(faults.length, faults.reduce((sum, { loss }) => sum + loss, 0)) : words.clean;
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

export function Commentary(
  { study, step, goTo, coach }: { study: Study; step: number; goTo: GoTo; coach: Loaded<Review> },
) {
  const { replay, review, seat, open } = study;
  const delay = useDelay(replay.room, "review");
  const over = step === lastStep(study);
  const mine = replay.positions[step].turn === seat;
  const heading = over
    ? words.over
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

  const faults = faultsOf(study);
  // The verdict on their move rests on their cards, so it stays hidden with them.
  const decision = !over && (mine || open) ? review.decisions[step] : undefined;
  const atFault = faults.some((fault) => fault.step === step);
  const next = faults.find((fault) => fault.step > step) ?? faults[0];
  // The first and last steps sum the hand up, unless there is a fault to explain.
  const summing = over || (step === 0 && !(decision && isFault(decision.grade)));
  const body = summing ? summaryWords(faults) : decision ? judgement(study, decision) : words.hidden;
  return (
    <CoachNote
      grade={decision?.grade}
      heading={heading}
      tag={decision && decision.options.length > 1 && <GradeTag grade={decision.grade} loss={decision.loss} />}
      body={body}
    >
      {over ? <Onward replay={replay} /> : next && (
        <Button
          class={atFault ? "primary" : ""}
          onPress={() => atFault ? setPuzzle(step) : goTo(next.step)}
        >
          {atFault ? text.puzzle.begin : words.nextFault}
        </Button>
      )}
    </CoachNote>
  );
}
