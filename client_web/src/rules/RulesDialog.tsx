import { useState } from "preact/hooks";
import { text } from "#text/picker.ts";
import { text as names } from "#text/presets.ts";
import { Choice } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { chosenClock, CLOCKS, isChanged, pickedRules } from "./choice.ts";
import { inFull, inShort } from "./edit.ts";
import { PRESETS } from "./presets.ts";
import { RuleDetails, showWrongRule } from "./RuleDetails.tsx";
import { RulesInWords } from "./RulesInWords.tsx";

/** Every change is kept as it is made. */
export function RulesDialog({ onClose }: { onClose(): void }) {
  const rules = inFull(pickedRules.value);
  const changed = isChanged(pickedRules.value);
  const [startedChanged] = useState(changed);
  // Counts fresh starts, each of which clears what was typed into the details.
  const [start, setStart] = useState(0);

  function choose(preset: string) {
    pickedRules.value = { preset };
    setStart(start + 1);
  }

  function finish(event: SubmitEvent) {
    event.preventDefault();
    if (!showWrongRule(event.currentTarget as Element)) onClose();
  }

  const presets = Object.keys(PRESETS).map((preset) => [
    preset,
    <span key={preset}>
      <b>{names.preset(preset)}</b> <small>{text.about[preset as keyof typeof text.about]}</small>
    </span>,
  ]);
  return (
    <Dialog title={text.title} onClose={onClose} class="rules-dialog">
      <form onSubmit={finish}>
        <Choice
          legend={text.presets}
          class="presets"
          options={Object.fromEntries(presets)}
          value={rules.preset}
          onChange={choose}
        />
        <Choice
          legend={text.clock}
          class="clocks"
          options={names.clocks}
          value={chosenClock.value}
          onChange={(clock) => chosenClock.value = clock}
        />
        <details class="fold" open={startedChanged}>
          <summary>{text.details}</summary>
          <RuleDetails
            key={start}
            rules={rules}
            change={(options) => pickedRules.value = inShort({ ...rules, ...options })}
          />
        </details>
        <div class="rules-summary">
          <h3>{text.inWords}</h3>
          <RulesInWords rules={rules} clock={CLOCKS[chosenClock.value]} />
        </div>
        <p class="fine-print">{text.remembered}</p>
        <div class="button-row">
          {changed && <button type="button" class="button" onClick={() => choose(rules.preset)}>{text.reset}</button>}
          <button type="submit" class="button primary">{text.done}</button>
        </div>
      </form>
    </Dialog>
  );
}
