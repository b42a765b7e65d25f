import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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

/** The one asking is not spent on a tab that nobody is looking at, or behind another bar. Gives a ref for a button. */
function useMarkAsked(due: boolean): RefObject<HTMLButtonElement | null> {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const button = ref.current;
    if (!due || !button) return;
    const mark = () => !document.hidden && button.offsetWidth && request("mark_asked", {}).catch(() => {});
    const observer = new ResizeObserver(mark);
    observer.observe(button);
    document.addEventListener("visibilitychange", mark);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", mark);
    };
  }, [due]);
  return ref;
}

function Asking({ account, close }: { account: AccountView; close(): void }) {
  const challenges = useChallenges();
  const [passkey, recovery] = [useAction(), useAction()];
  const code = codeToShow();
  const closer = useMarkAsked(challenges.work !== undefined && !account.asked);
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
      <button ref={closer} type="button" class="text-button" onClick={close}>{kept ? site.close : text.decline}</button>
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
