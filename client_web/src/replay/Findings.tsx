import { text } from "#text/replay.ts";
import { text as site } from "#text/site.ts";
import type { Replay, Review } from "../net/messages.ts";
import { PRIVACY_PATH, replayPath } from "../routes.ts";
import { Sentence } from "../ui/Sentence.tsx";
import { Accuracy } from "./Accuracy.tsx";
import { GradeTag } from "./Commentary.tsx";
import { Curve } from "./Curve.tsx";
import { type GoTo, setPuzzle } from "./step.ts";
import { momentsOf, playedAt, type Study, theirName } from "./study.ts";

const words = text.coach;

interface Props {
  study: Study;
  review: Review;
  step: number;
  goTo: GoTo;
  withChart?: boolean;
}

export function HandLinks({ replay: { room, game, hand_number, hand_count, finished } }: { replay: Replay }) {
  if (hand_count === 1 && !finished) return null;
  return (
    <nav class="replay-hands" aria-label={text.hands.label}>
      <h3>{text.hands.label}</h3>
      {Array.from({ length: hand_count }, (_, index) => index + 1).map((hand) => (
        <a
          key={hand}
          class={hand === hand_number ? "button small primary" : "button small"}
          href={replayPath(room, game, hand)}
          aria-label={text.hands.hand(hand)}
          aria-current={hand === hand_number && "page"}
        >
          {hand}
        </a>
      ))}
      {finished && <a class="button small" href={replayPath(room, game)}>{text.hands.game}</a>}
    </nav>
  );
}

export const PrivacyLink = () => <a class="text-button replay-privacy" href={PRIVACY_PATH}>{site.privacy}</a>;

/** The coach's view of a whole hand. It keeps the better moves to itself, so that each can still be a puzzle. */
export function Findings({ study, review, step, goTo, withChart }: Props) {
  const moments = momentsOf(study);
  return (
    <div class="findings">
      <Accuracy seats={review.seats} seat={study.seat} name={theirName(study)} />
      <h3>{words.moments}</h3>
      {!moments.length && <p>{words.clean}</p>}
      <ol class="moments">
        {moments.map((moment) => (
          <li key={moment.step}>
            <button type="button" aria-current={moment.step === step} onClick={() => goTo(moment.step)}>
              <span>
                <Sentence>{words.moment(moment.step, playedAt(study, moment.step))}</Sentence>
              </span>{" "}
              <GradeTag decision={moment} />
            </button>
            <button
              type="button"
              class="button small"
              aria-label={text.puzzle.beginAt(moment.step)}
              onClick={() => setPuzzle(moment.step)}
            >
              {text.puzzle.begin}
            </button>
          </li>
        ))}
      </ol>
      {withChart && (
        <>
          <h3>{words.chart}</h3>
          <Curve study={study} step={step} />
          <p class="curve-ends" aria-hidden="true">{words.chartEnds.map((end) => <span key={end}>{end}</span>)}</p>
          <p class="fine-print">{words.chartHelp}</p>
        </>
      )}
    </div>
  );
}
