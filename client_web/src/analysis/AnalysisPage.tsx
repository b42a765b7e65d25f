// The page at /analysis: the form, or the position that follows the #.
import { useMemo } from "preact/hooks";
import { text } from "#text/analysis.ts";
import { text as site } from "#text/site.ts";
import { LINE_PLAYS } from "../net/constants.ts";
import { fragment } from "../router.tsx";
import { ANALYSIS_PATH } from "../routes.ts";
import { Button } from "../ui/Button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Loading, Notice } from "../ui/Page.tsx";
import { Sentence } from "../ui/Sentence.tsx";
import { layOut, whyImpossible } from "./asking.ts";
import { BoardTable } from "./BoardTable.tsx";
import { Entry } from "./Entry.tsx";
import { type Board, boardIn } from "./link.ts";
import "../replay/replay.css";
import "./analysis.css";

function Unopened({ why, retry }: { why: string; retry?(): void }) {
  return (
    <Notice title={text.unopened}>
      <p>
        <Sentence>{why}</Sentence>
      </p>
      <div class="button-row">
        {retry && <Button class="primary" onPress={retry}>{site.retry}</Button>}
        <a class={retry ? "button" : "button primary"} href={ANALYSIS_PATH}>{text.enterOne}</a>
      </div>
    </Notice>
  );
}

/** The last board stays on the table until the next is laid out. */
function Linked({ board }: { board: Board }) {
  const { data, reload } = useLoaded(
    () => layOut(board).then((position) => ({ board, position }), (error: Error) => ({ error })),
    [board],
  );
  if (!data) {
    return (
      <main class="felt whole-screen">
        <Loading />
      </main>
    );
  }
  if ("board" in data) return <BoardTable {...data} />;
  const why = whyImpossible(data.error);
  return <Unopened why={why ?? data.error.message} retry={why ? undefined : reload} />;
}

export function AnalysisPage() {
  const board = useMemo(() => boardIn(fragment.value), [fragment.value]);
  if (!fragment.value) return <Entry />;
  if (!board) return <Unopened why={text.damaged} />;
  return board.line.plays.length > LINE_PLAYS ? <Unopened why={text.tooLong} /> : <Linked board={board} />;
}
