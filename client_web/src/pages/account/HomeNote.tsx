import { useState } from "preact/hooks";
import { text } from "#text/keep.ts";
import { account } from "../../net/account.ts";
import { me } from "../../net/connection.ts";
import { LINK_PATH, playerPath } from "../../routes.ts";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import { addPasskey } from "./keep.ts";
import { useChallenges } from "./useChallenges.ts";
import { useSignIn } from "./useSignIn.tsx";
import { isKept, onlyHere } from "./ways.ts";
import "./keeping.css";

/** Warns a player whose games could be lost, and lets one who has come back get theirs. */
export function HomeNote({ tables }: { tables: number }) {
  const challenges = useChallenges();
  const keeping = useAction();
  const [done, setDone] = useState<"kept" | "signed in">();
  const signingIn = useSignIn(() => setDone("signed in"));
  const kept = account.value;
  const hasGames = tables + (kept?.games ?? 0) > 0;
  const keep = () => keeping.run(() => challenges.spend(addPasskey).then(() => setDone("kept")));
  const news = done === "kept" ? text.passkeyMade : text.welcome(me.value?.name ?? "");
  return (
    <div class="home-returning muted">
      {kept && hasGames && onlyHere(kept) && (
        <p>
          <span>{text.onlyHere}</span>
          {challenges.work && (
            <button type="button" class="button" aria-disabled={keeping.busy} onClick={keep}>{text.makePasskey}</button>
          )}
          <a class="text-button" href={playerPath("account")}>{text.makeCode}</a>
        </p>
      )}
      <Problem>{keeping.problem}</Problem>
      <p role="status">{done && !!kept?.passkeys.length && news}</p>
      {!(kept && isKept(kept)) && (
        <p>
          <span>{text.returning}</span>
          {challenges.work && (
            <button
              type="button"
              class="button"
              aria-disabled={signingIn.busy}
              onClick={() => signingIn.withPasskey(challenges)}
            >
              {text.usePasskey}
            </button>
          )}
          <a class="text-button" href={LINK_PATH}>{text.useCode}</a>
        </p>
      )}
      {signingIn.outcome}
    </div>
  );
}
