// The form in which a position is entered.
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "#text/analysis.ts";
import { cardName } from "../cards/names.ts";
import type { RequestError } from "../net/connection.ts";
import { stored } from "../prefs.ts";
import { navigate } from "../router.tsx";
import { ANALYSIS_PATH } from "../routes.ts";
import { showWrongRule } from "../rules/RuleDetails.tsx";
import { useDoubleClickGuard } from "../table/input/doubleClick.ts";
import { Button } from "../ui/Button.tsx";
import { Toggle } from "../ui/controls.tsx";
import { useAction } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";
import { Sentence } from "../ui/Sentence.tsx";
import { layOut, whyImpossible } from "./asking.ts";
import { CardField } from "./CardField.tsx";
import { BLANK, type Draft, draftOf, type Field, fieldsOf, snapshotIn, snapshotSoFar } from "./draft.ts";
import { boardPath } from "./link.ts";
import { Setting } from "./Setting.tsx";
import { HAND, isDeal, lineTo, type Snapshot, stockLeft } from "./snapshot.ts";
import { cameFrom } from "./ReplayLink.tsx";

/** It outlives a reload, and is as it was left after Back. */
const kept = stored("analysis", BLANK);

/** Opens the form with these cards in it. */
export function edit(snapshot: Snapshot): void {
  kept.value = draftOf(snapshot);
  navigate(ANALYSIS_PATH);
}

function refusalWords(error: Error): string {
  // It is the only play of a made-up line that rests on the melds.
  if ((error as RequestError).reason === "play_not_allowed") return text.impossible.lastDiscard;
  return whyImpossible(error) ?? error.message;
}

export function Entry() {
  const draft = { ...BLANK, ...kept.value };
  const { run, busy } = useAction();
  const [refused, setRefused] = useState<{ draft: Draft; why: string }>();
  const change = (to: Partial<Draft>) => kept.value = { ...kept.value, ...to };
  const soFar = snapshotSoFar(draft);
  const drawn = soFar.hand.length === HAND + 1 && soFar.hand[HAND];
  const shown = useRef(true);
  useEffect(() => {
    cameFrom.value = null;
    return () => void (shown.current = false);
  }, []);
  useDoubleClickGuard();

  async function open() {
    try {
      const line = lineTo(snapshotIn(draft));
      const board = { line, assumed: line.plays.length };
      await layOut(board);
      // The answer waits for a connection, and by then the player may be at a table.
      if (shown.current) navigate(boardPath(board));
    } catch (error) {
      setRefused({ draft: kept.value, why: refusalWords(error as Error) });
    }
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!showWrongRule(event.currentTarget as Element)) run(open);
  }

  const field = (name: Field) => <CardField field={name} draft={draft} change={change} />;
  return (
    <Page title={text.title} class="medium entry">
      <h1>{text.title}</h1>
      <p>{text.intro}</p>
      <p>
        <Button class="small" onPress={() => change({ ...BLANK, rules: draft.rules })}>{text.clear}</Button>
      </p>
      <form onSubmit={submit}>
        <section class="panel">
          {field("hand")}
          {drawn && (
            <Toggle
              label={text.taken(cardName(drawn))}
              checked={draft.taken}
              onChange={(taken) => change({ taken })}
            />
          )}
          {field("top")}
          {field("under")}
          {field("theirs")}
          {isDeal(soFar) && (
            <Toggle
              label={text.iDealt}
              help={text.iDealtHelp}
              checked={draft.iDealt}
              onChange={(iDealt) => change({ iDealt })}
            />
          )}
        </section>
        <section class="panel">
          <h2>{text.setting}</h2>
          <Setting draft={draft} change={change} />
          {fieldsOf(draft).includes("upcard") && field("upcard")}
        </section>
        <section class="panel">
          <h2>{text.assumed.title}</h2>
          <p>
            {soFar.pile.length > 0 && stockLeft(soFar) >= 0 && <b>{text.assumed.stock(stockLeft(soFar))}</b>}{" "}
            {text.assumed.unseen}
          </p>
          <p>{text.assumed.moves}</p>
          {refused?.draft === kept.value && (
            <p ref={(problem) => problem?.scrollIntoView({ block: "nearest" })} class="problem" role="alert">
              <Sentence>{refused.why}</Sentence>
            </p>
          )}
          <div class="button-row">
            <button type="submit" class="button primary" aria-disabled={busy || undefined}>{text.analyse}</button>
          </div>
        </section>
      </form>
    </Page>
  );
}
