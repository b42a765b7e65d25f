import { text } from "#text/refusals.ts";
import type { ErrorReply, Refusals } from "./messages.ts";

/** Why the server refused, in the reader's language. An older server gives no reason, and a newer may give a new one. */
export function refusalWords({ reason, parts, message }: Omit<ErrorReply, "type">): string {
  return text?.[reason as keyof Refusals]?.(parts as never) ?? message;
}
