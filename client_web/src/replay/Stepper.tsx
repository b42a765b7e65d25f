import { text } from "#text/replay.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Curve } from "./Curve.tsx";
import type { GoTo } from "./step.ts";
import { isAbandoned, lastStep, type Study } from "./study.ts";

const words = text.steps;

/** The buttons that step through a hand, around a slider that lies over the chart. */
export function Stepper({ study, step, goTo }: { study: Study; step: number; goTo: GoTo }) {
  const last = lastStep(study);
  const expected = study.review?.outlooks[step][study.seat].expected;
  const where = words.at(step, last);
  const result = (points: number) => isAbandoned(study) ? words.unscored : words.result(points);
  const worth = expected === undefined ? "" : step < last ? words.expecting(expected) : result(expected);
  const button = (icon: IconName, label: string, to: number) => (
    <button
      type="button"
      class={`button icon stepper-${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={to === step || to < 0 || to > last}
      onClick={() => goTo(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="stepper">
      {button("first", words.first, 0)}
      {button("back", words.previous, step - 1)}
      <div class="stepper-track">
        <p aria-hidden="true">
          <b>{where}</b> <span>{worth}</span>
        </p>
        <Curve study={study} step={step}>
          <input
            type="range"
            min={0}
            max={last}
            value={step}
            aria-label={words.slider}
            aria-valuetext={`${where}. ${worth}`}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
        </Curve>
      </div>
      {button("next", words.next, step + 1)}
      {button("last", words.last, last)}
    </div>
  );
}
