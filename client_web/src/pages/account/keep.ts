// Making a way back to one's games.
import { signal } from "@preact/signals";
import { text } from "#text/keep.ts";
import { account, refreshAccount } from "../../net/account.ts";
import { me, request } from "../../net/connection.ts";
import { deviceName } from "../../net/device.ts";
import { type Challenge, makePasskey } from "../../net/passkeys.ts";

export async function addPasskey(challenge: Challenge): Promise<void> {
  const player = me.peek()!;
  const known = account.peek()?.passkeys.filter(({ origin }) => origin === location.origin) ?? [];
  const made = await makePasskey(challenge, player, known.map(({ id }) => id));
  // Another tab may have signed in while the device was asking, and the passkey names the player from before.
  if (me.peek()?.id !== player.id) throw new Error(text.notMade);
  // The passkey is listed under the name of the device that made it.
  await Promise.all([request("describe_device", deviceName()).catch(() => {}), request("add_passkey", made)]);
  await refreshAccount();
}

const made = signal<{ code: string; id?: string; player?: string } | null>(null);

/** The recovery code that this page made, for as long as it works. */
export function codeToShow(): string | undefined {
  const last = made.value;
  const works = account.value ? account.value.recovery_code === last?.id : last?.player === me.value?.id;
  return works ? last?.code : undefined;
}

/** `replaces` is the id of the code that the player has agreed to end, or is empty if they know of none. */
export async function makeRecoveryCode(replaces?: string): Promise<void> {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const { code, code_id } = await request("recovery_code", { replaces, key }).finally(refreshAccount);
  // In fours, to be copied onto paper. The server reads it in any grouping.
  const grouped = code.replaceAll("-", "").toUpperCase().match(/.{1,4}/g)!.join("-");
  made.value = { code: grouped, id: code_id, player: me.peek()?.id };
}
