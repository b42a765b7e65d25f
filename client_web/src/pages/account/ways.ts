// The ways back to a player, for a browser that has forgotten them.
import type { AccountView } from "../../net/messages.ts";

/** Whether a code or a passkey would bring them back. One that was made at another address does not work here. */
export function isKept({ recovery_code, passkeys }: AccountView): boolean {
  return recovery_code !== null || passkeys.some(({ origin }) => origin === location.origin);
}

export function onlyHere(account: AccountView): boolean {
  return !isKept(account) && account.devices.length < 2;
}
