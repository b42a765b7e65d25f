import type { ComponentChildren } from "preact";
import { text } from "#text/replay.ts";
import { lastStep, marksOf, type Study } from "./study.ts";

/** The axis ends on a multiple of this, and reaches at least this far each way. */
const AXIS_STEP = 5;
/** Zero has a label if it is within this per cent of the middle. */
const CLEAR_OF_ENDS = 26;

interface Props {
  study: Study;
  step: number;
  children?: ComponentChildren;
}

/** The reader's expected points through the hand, with a mark on each fault. Before the review it is a bare track. */
export function Curve({ study, step, children }: Props) {
  const { review, seat } = study;
  const values = review?.outlooks.map((outlooks) => outlooks[seat].expected) ?? [];
  const reach = (sign: number) =>
    sign * AXIS_STEP * Math.max(1, ...values.map((value) => Math.ceil(sign * value / AXIS_STEP)));
  const [top, bottom] = [reach(1), reach(-1)];
  const x = (at: number) => 100 * at / Math.max(1, lastStep(study));
  const y = (value: number) => 100 * (top - value) / (top - bottom);
  const place = (at: number) => ({ left: `${x(at)}%`, top: `${y(values[at] ?? 0)}%` });
  const line = values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const shaded = (name: string, from: number, to: number) => (
    <svg class={name} y={from} height={to - from} width={100} viewBox={`0 ${from} 100 ${to - from}`}>
      <polygon points={`0,${y(0)} ${line} 100,${y(0)}`} />
    </svg>
  );
  return (
    <div class="curve">
      <div class="curve-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {shaded("curve-ahead", 0, y(0))}
          {shaded("curve-behind", y(0), 100)}
          <line x1={0} x2={100} y1={y(0)} y2={y(0)} />
          <polyline points={line} />
        </svg>
        {review &&
          (Math.abs(y(0) - 50) < CLEAR_OF_ENDS ? [top, 0, bottom] : [top, bottom]).map((value) => (
            <small key={value} class={value ? "" : "curve-zero"} style={{ top: `${y(value)}%` }}>
              {text.signed(value)}
            </small>
          ))}
        <span class="curve-cursor" style={{ left: `${x(step)}%` }} />
        <span class="curve-point" style={place(step)} />
        {marksOf(study).map((each) => (
          <span
            key={each.step}
            class={`grade-mark ${each.grade} ${each.seat === seat ? "" : "theirs"}`}
            style={place(each.step)}
          />
        ))}
      </div>
      {children}
    </div>
  );
}
