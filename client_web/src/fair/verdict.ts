import type { SettlementView } from "../net/messages.ts";
import { check, type Verdict } from "./check.ts";
import { addNotes, alarms, type HandId, type Note, notesOf, only } from "./notes.ts";

/** Checks a hand against this browser's notes, and any `more`. A mismatch is kept: nothing sent later can undo it. */
export function judge(hand: HandId, seat: number, settlement: SettlementView, ...more: Note[]): Verdict {
  const notes = [...notesOf(hand), ...more];
  let verdict: Verdict;
  try {
    verdict = check(hand, seat, notes, settlement);
  } catch {
    // The settlement is malformed, or the notes were damaged in storage.
    return { is: "unchecked", why: "unseen" };
  }
  if (verdict.is === "mismatch" && !only(notes, "failed").length) {
    addNotes(hand, { is: "failed", faults: verdict.faults });
    alarms.value++;
  }
  return verdict;
}
