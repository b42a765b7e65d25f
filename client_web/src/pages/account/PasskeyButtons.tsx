import { text } from "#text/keep.ts";
import type { PlayerView } from "../../net/messages.ts";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import { addPasskey } from "./keep.ts";
import { useChallenges } from "./useChallenges.ts";
import { useSignIn } from "./useSignIn.tsx";

export function MakePasskey({ then }: { then(): void }) {
  const challenges = useChallenges();
  const { run, busy, problem } = useAction();
  if (!challenges.work) return null;
  const make = () => run(() => challenges.spend(addPasskey).then(then));
  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={make}>{text.makePasskey}</button>
      <Problem>{problem}</Problem>
    </>
  );
}

export function UsePasskey({ main, then }: { main?: boolean; then?(player: PlayerView): void }) {
  const challenges = useChallenges();
  const { busy, withPasskey, outcome } = useSignIn(then);
  if (!challenges.work) return null;
  return (
    <>
      <button
        type="button"
        class={main ? "button primary large with-passkey" : "button"}
        aria-disabled={busy}
        onClick={() => withPasskey(challenges)}
      >
        {text.usePasskey}
      </button>
      {outcome}
    </>
  );
}
