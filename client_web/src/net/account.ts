import { signal } from "@preact/signals";
import { me, onPush, request, type RequestError, whenOnline } from "./connection.ts";
import type { AccountView } from "./messages.ts";

/** The player's devices, codes and blocks, kept up to date. Null until they come, which from an older node is never. */
export const account = signal<AccountView | null>(null);
/** The node would not tell, so it is no use waiting. */
export const accountRefused = signal(false);

let owner: string | undefined;
let named: string | undefined;
let asking: Promise<void> | undefined;
let stale = false;

async function askUntilFresh(): Promise<void> {
  while (stale) {
    stale = false;
    try {
      account.value = (await request("account", {})).account;
      accountRefused.value = false;
    } catch (error) {
      if (["connection_lost", "bad_token"].includes((error as RequestError).code)) continue;
      accountRefused.value = true;
      account.value = null;
    }
  }
  asking = undefined;
}

/** Resolves once `account` shows all that was done before the call. Changes come in bursts, and share a request. */
export function refreshAccount(): Promise<void> {
  stale = true;
  return asking ??= askUntilFresh();
}

me.subscribe((player) => {
  if (player?.id !== owner) account.value = null;
  owner = player?.id;
});
// A device is named only once its name could be read on another.
account.subscribe((view) => {
  const [own, other] = view?.devices ?? [];
  if (!own || own.browser || own.system || own.id === named) return;
  if (!other && !view!.link && !view!.recovery_code) return;
  named = own.id;
  import("./device.ts").then(({ deviceName }) => request("describe_device", deviceName())).catch(() => {});
});
// Behind the requests that draw the first screen.
whenOnline(() => setTimeout(refreshAccount, 200));
onPush("changed", refreshAccount);
