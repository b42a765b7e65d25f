import { useEffect, useState } from "preact/hooks";
import { text } from "#text/keep.ts";
import { text as returning } from "#text/returning.ts";
import { text as site } from "#text/site.ts";
import { request } from "../../net/connection.ts";
import type { AccountView } from "../../net/messages.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useAction } from "../../ui/hooks.ts";
import { addPasskey, codeToShow, makeRecoveryCode } from "./keep.ts";
import { ShownCode } from "./ShownCode.tsx";
import { useChallenges } from "./useChallenges.ts";
import { isKept } from "./ways.ts";

/** The one asking is not spent on a tab that nobody is looking at. */
function useMarkAsked(shown: boolean): void {
  useEffect(() => {
    if (!shown) return;
    const mark = () => document.hidden || request("mark_asked", {}).catch(() => {});
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [shown]);
}

function Asking({ account, close }: { account: AccountView; close(): void }) {
  const challenges = useChallenges();
  const [passkey, recovery] = [useAction(), useAction()];
  const code = codeToShow();
  useMarkAsked(challenges.work !== undefined);
  if (challenges.work === undefined) return null;
  if (code) {
    return (
      <Dialog title={text.keep} onClose={close}>
        <p>{text.codeHelp}</p>
        <ShownCode code={code} />
      </Dialog>
    );
  }
  const withPasskey = () => passkey.run(() => challenges.spend(addPasskey));
  const withCode = () => recovery.run(() => makeRecoveryCode(""));
  const kept = isKept(account);
  const byPasskey = challenges.work && !passkey.problem;
  const actions = (
    <>
      {!kept && (
        <button
          type="button"
          class="button primary small"
          aria-disabled={passkey.busy || recovery.busy}
          onClick={byPasskey ? withPasskey : withCode}
        >
          {byPasskey ? text.keep : text.getCode}
        </button>
      )}
      <button type="button" class="text-button" onClick={close}>{kept ? site.close : text.decline}</button>
    </>
  );
  const offer = byPasskey ? text.offerPasskey : passkey.problem ? text.offerInstead : text.offerCode;
  const done = account.recovery_code ? text.codeMade : returning.passkeyMade;
  return <Bar label={text.keep} actions={actions}>{kept ? done : recovery.problem || offer}</Bar>;
}

/** Asks a player, once, to make a way back to their games. */
export function Offer({ account }: { account: AccountView }) {
  const [asking, setAsking] = useState(!account.asked && !isKept(account));
  return asking ? <Asking account={account} close={() => setAsking(false)} /> : null;
}
