// The rules and the score, in the form.
import { useState } from "preact/hooks";
import { text } from "#text/analysis.ts";
import { text as picker } from "#text/picker.ts";
import { text as names } from "#text/presets.ts";
import { isChanged } from "../rules/choice.ts";
import { inFull, inShort } from "../rules/edit.ts";
import { PRESETS } from "../rules/presets.ts";
import { RuleDetails } from "../rules/RuleDetails.tsx";
import { Choice } from "../ui/controls.tsx";
import { type Draft, scoresOf } from "./draft.ts";

interface Props {
  draft: Draft;
  change(to: Partial<Draft>): void;
}

function Scores({ draft, change }: Props) {
  const games = scoresOf(draft);
  const withScore = (game: number, seat: number, typed: string) =>
    draft.scores.map((pair, at) => pair.map((score, side) => at === game && side === seat ? typed : score));
  return (
    <div class="entry-scores">
      {games.flatMap((pair, game) =>
        pair.map((score, seat) => (
          <label key={`${game} ${seat}`} class="form-field">
            <span>{games.length > 1 ? text.inGame(text.scores[seat], game + 1) : text.scores[seat]}</span>
            <input
              inputMode="numeric"
              value={score}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => change({ scores: withScore(game, seat, event.currentTarget.value) })}
            />
          </label>
        ))
      )}
    </div>
  );
}

export function Setting({ draft, change }: Props) {
  const rules = inFull(draft.rules);
  const [startedChanged] = useState(isChanged(draft.rules));
  return (
    <>
      {!rules.single_hand && <Scores draft={draft} change={change} />}
      <Choice
        legend={picker.presets}
        class="entry-presets"
        options={Object.fromEntries(Object.keys(PRESETS).map((preset) => [preset, names.preset(preset)]))}
        value={rules.preset}
        onChange={(preset) => change({ rules: { preset } })}
      />
      <details class="fold" open={startedChanged}>
        <summary>{picker.details}</summary>
        <RuleDetails
          key={rules.preset}
          rules={rules}
          change={(options) => change({ rules: inShort({ ...rules, ...options }) })}
        />
      </details>
    </>
  );
}
