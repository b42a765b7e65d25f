import type { Refusals } from "../../net/messages.ts";

/**
 * English shows the server's own sentences, which are in protocol/refusals.py and rules/illegal.py. A translation gives
 * every reason: `{ stale: () => "…", cooldown: ({ seconds }) => `… ${seconds} …`, … }`.
 */
export const text: { [Reason in keyof Refusals]: (parts: Refusals[Reason]) => string } | null = null;
