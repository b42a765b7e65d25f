import { useId, useRef, useState } from "preact/hooks";
import { text } from "#text/picker.ts";
import type { RulesView } from "../net/messages.ts";
import { Choice, Toggle } from "../ui/controls.tsx";
import { BOUNDS, PRESETS } from "./presets.ts";

interface Props {
  rules: RulesView;
  change(options: Partial<RulesView>): void;
}

type NumberOption = keyof typeof BOUNDS;

/** Keeps what is typed, and passes it on only when it is in range. */
function NumberField({ option, rules, change }: Props & { option: NumberOption }) {
  const [typed, setTyped] = useState<string>();
  const before = useRef(rules[option]);
  const problemId = useId();
  const [low, high] = BOUNDS[option];
  const allowed = (entry: string) => /^\s*\d+\s*$/.test(entry) && +entry >= low && +entry <= high;
  const wrong = typed !== undefined && !allowed(typed);
  return (
    <div>
      <label class="number-field">
        <span>{text.numbers[option]}</span>
        <input
          inputMode="numeric"
          value={typed ?? String(rules[option])}
          aria-invalid={wrong}
          aria-describedby={wrong ? problemId : undefined}
          onFocus={() => before.current = rules[option]}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            // Or else typing 5000 would leave 500 behind.
            change({ [option]: allowed(value) ? +value : before.current });
          }}
        />
      </label>
      {wrong && <p id={problemId} class="problem" role="alert">{text.outOfRange(text.numbers[option], low, high)}</p>}
    </div>
  );
}

/** Unfolds the details and goes to a number that is out of range, if the form has one. */
export function showWrongRule(form: Element): boolean {
  const wrong = form.querySelector<HTMLElement>("details [aria-invalid=true]");
  if (wrong) wrong.closest("details")!.open = true;
  wrong?.focus();
  return !!wrong;
}

export function RuleDetails({ rules, change }: Props) {
  const number = (option: NumberOption) => <NumberField key={option} option={option} rules={rules} change={change} />;
  const wholeGame = !rules.single_hand;
  // A switch that hides a number brings the same one back.
  const last = useRef({ ...PRESETS.classic, big_gin_bonus: PRESETS.modern.big_gin_bonus }).current;
  Object.assign(last, Object.fromEntries(Object.entries(rules).filter(([, value]) => typeof value === "number")));
  return (
    <>
      <Choice
        legend={text.length}
        options={text.lengths}
        value={rules.single_hand ? "single" : rules.hollywood ? "hollywood" : "game"}
        onChange={(length) => change({ single_hand: length === "single", hollywood: length === "hollywood" })}
      />
      {wholeGame && number("target")}
      <Toggle
        label={text.limitByUpcard}
        checked={rules.knock_limit === "upcard"}
        onChange={(on) => change({ knock_limit: on ? "upcard" : last.knock_limit })}
      />
      {rules.knock_limit !== "upcard" && number("knock_limit")}
      {number("gin_bonus")}
      {number("undercut_bonus")}
      <Toggle
        label={text.bigGin}
        help={text.bigGinHelp}
        checked={rules.big_gin_bonus !== null}
        onChange={(on) => change({ big_gin_bonus: on ? last.big_gin_bonus : null })}
      />
      {rules.big_gin_bonus !== null && number("big_gin_bonus")}
      {(["spades_double", "fiftieth_card", "open_pile"] as const).map((option) => (
        <Toggle
          key={option}
          label={text.switches[option][0]}
          help={text.switches[option][1]}
          checked={rules[option]}
          onChange={(on) => change({ [option]: on })}
        />
      ))}
      {wholeGame && (
        <>
          <Choice
            legend={text.nextDealer}
            options={text.dealers}
            value={rules.next_dealer}
            onChange={(next_dealer) => change({ next_dealer })}
          />
          {number("game_bonus")}
          {number("line_bonus")}
          <Toggle
            label={text.shutoutDoubles}
            checked={rules.shutout_bonus === "double"}
            onChange={(on) => change({ shutout_bonus: on ? "double" : last.shutout_bonus })}
          />
          {rules.shutout_bonus !== "double" && number("shutout_bonus")}
        </>
      )}
    </>
  );
}
