import { signal } from "@preact/signals";
import { me, onPush, request, whenOnline } from "./connection.ts";
import type { AccountView } from "./messages.ts";

/** The player's devices, codes and blocks, kept up to date. Null until they come, which from an older node is never. */
export const account = signal<AccountView | null>(null);

let owner: string | undefined;
let asking = false;
let stale = false;

/** One request at a time, since changes come in bursts. */
async function refresh(): Promise<void> {
  stale = true;
  if (asking) return;
  asking = true;
  while (stale) {
    stale = false;
    await request("account", {}).then((reply) => account.value = reply.account, () => {});
  }
  asking = false;
}

me.subscribe((player) => {
  if (player?.id !== owner) account.value = null;
  owner = player?.id;
});
// Behind the requests that draw the first screen.
whenOnline(() => setTimeout(refresh, 200));
onPush("changed", refresh);
