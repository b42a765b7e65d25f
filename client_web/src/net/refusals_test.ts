import { strictEqual } from "node:assert";
import { text } from "#text/problems.ts";
import type { ErrorReply } from "./messages.ts";
import { refusalWords } from "./refusals.ts";

const words = (code: string, reason?: string, parts = {}) =>
  refusalWords({ id: "1", code, reason, parts, message: "From the server." } as ErrorReply);

Deno.test("no bad request is told in the validator's words, whichever release refused it", () => {
  for (const reason of ["malformed", "nobody_to_block", "not_yet_invented", undefined]) {
    strictEqual(words("bad_request", reason), text.other);
  }
  strictEqual(words("bad_request", "blank", { field: "text" }), text.blank);
  strictEqual(words("bad_request", "too_long", { field: "name", most: 24 }), text.tooLong(24));
  strictEqual(words("unavailable", "engine_failed", { problem: "KeyError" }), text.engineFailed);
});

Deno.test("a sentence that was written for players is passed on", () => {
  strictEqual(words("bad_request", "blocked_gone"), "From the server.");
  strictEqual(words("too_many"), "From the server.");
});
