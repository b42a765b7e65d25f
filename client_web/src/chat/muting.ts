// Whose words are hidden: those whom the player has blocked, on any device, and those muted in this browser.
import { account } from "../net/account.ts";
import { stored } from "../prefs.ts";

const REMEMBERED = 100;

const muted = stored<string[]>("muted-players", []);

export const isBlocked = (player: string) => !!account.value?.blocked.includes(player);
export const isSilenced = (player: string) => isBlocked(player) || muted.value.includes(player);

export function mute(player: string, on: boolean): void {
  const others = muted.peek().filter((id) => id !== player);
  muted.value = on ? [player, ...others].slice(0, REMEMBERED) : others;
}

// A block takes the place of a mute, so that whoever is unblocked is heard again.
account.subscribe((known) => known?.blocked.forEach((id) => muted.peek().includes(id) && mute(id, false)));
