// What the coach says on the board: its advice, or its verdict on the move that was just tried.
import { text } from "#text/analysis.ts";
import { text as coach } from "#text/coach.ts";
import { text as site } from "#text/site.ts";
import type { Hint, PlayedMove } from "../net/messages.ts";
import { CoachNote, GradeTag } from "../replay/Commentary.tsx";
import { adviceWords, doneWords, isSame } from "../replay/sentences.ts";
import { isFault } from "../replay/study.ts";
import { verdictWords, whyWords } from "../replay/verdict.ts";
import { hasWorking, Working } from "../replay/Working.tsx";
import { useDelay } from "../table/room/useDelay.ts";
import { Button } from "../ui/Button.tsx";
import { useDialog } from "../ui/Dialog.tsx";
import type { Loaded } from "../ui/hooks.ts";
import { inlineCard, Sentence } from "../ui/Sentence.tsx";
import { type Board, boardPath } from "./link.ts";
import { snapshotOf } from "./snapshot.ts";

const words = text.coach;

interface Props {
  /** The position that is judged. There is none until the player has had a turn. */
  board?: Board;
  advice: Loaded<Hint>;
  tried?: PlayedMove;
  theirScore?: number;
}

export function Advice({ board, advice: { data: hint, error, reload }, tried, theirScore = 0 }: Props) {
  const working = useDialog("working");
  const delay = useDelay(null, "analysis", board && boardPath(board));
  if (!board) return <CoachNote heading={words.theyStart} body={words.notYet} />;
  if (!hint) {
    return (
      <CoachNote heading={error ? words.noAdvice : words.thinking} body={error?.message ?? delay ?? ""}>
        {error ? <Button onPress={reload}>{site.retry}</Button> : <span class="spinner" />}
      </CoachNote>
    );
  }
  const { pile, theirs } = snapshotOf(board.line);
  const top = pile.at(-1);
  // The table shows no pick-ups, and on a phone no tag for the opponent. Someone sent a link has no other way to know.
  const given = [
    theirScore > 0 && words.theirScore(theirScore),
    theirs.length > 0 && words.theyHold(theirs.map(inlineCard).join(" ")),
    board.assumed > 2 && words.assumed,
  ].filter(Boolean).join(" ");
  const option = tried && hint.options.find(({ move }) => isSame(move, tried));
  const verdict = option && { ...hint, ...option, win_chance: hint.win_chance };
  const [why = ""] = whyWords(hint, tried);
  const note = verdict
    ? {
      grade: verdict.grade,
      heading: words.tried(doneWords(verdict.move.kind, verdict.move.card)),
      tag: hint.options.length > 1 && <GradeTag decision={verdict} />,
      body: `${verdictWords(verdict, top)} ${isFault(verdict.grade) ? why : ""}`,
    }
    : {
      heading: coach.hint(adviceWords(hint.best, top)),
      tag: given && (
        <span class="muted board-given">
          <Sentence>{given}</Sentence>
        </span>
      ),
      body: why,
    };
  return (
    <>
      <CoachNote {...note} more={hasWorking(hint) ? { label: coach.working.open, onPress: working.open } : undefined} />
      {working.isOpen && hasWorking(hint) && (
        <Working key={boardPath(board)} of={hint} played={tried} line={board.line} top={top} onClose={working.close}>
          <p>
            <b>
              <Sentence>{verdict ? `${note.heading} ${verdictWords(verdict, top)}` : note.heading}</Sentence>
            </b>
          </p>
          {board.assumed > 2 && <p class="muted">{words.assumedInFull}</p>}
        </Working>
      )}
    </>
  );
}
