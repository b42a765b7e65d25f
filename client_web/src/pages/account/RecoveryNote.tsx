import { me } from "../../net/connection.ts";
import { lastCount } from "../home/Games.tsx";
import { whenNeeded } from "./whenNeeded.ts";

export function RecoveryNote() {
  const HomeNote = me.value && whenNeeded()?.HomeNote;
  return HomeNote ? <HomeNote tables={lastCount.value} /> : null;
}
