import { text } from "#text/keep.ts";
import { me } from "../../net/connection.ts";
import { hasRecoveryCode } from "../../prefs.ts";
import { LINK_PATH, playerPath } from "../../routes.ts";
import { lastCount } from "../home/Games.tsx";

export function RecoveryNote() {
  const atRisk = lastCount.value > 0 && me.value && hasRecoveryCode.value !== me.value.id;
  return (
    <p class="home-returning muted">
      {atRisk ? text.keepSafe : text.returning}{" "}
      <a href={atRisk ? playerPath("account") : LINK_PATH}>{atRisk ? text.makeCode : text.useCode}</a>
    </p>
  );
}
