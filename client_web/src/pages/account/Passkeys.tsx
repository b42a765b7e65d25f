import { useState } from "preact/hooks";
import { text } from "#text/account.ts";
import { text as keep } from "#text/keep.ts";
import { text as site } from "#text/site.ts";
import { request } from "../../net/connection.ts";
import type { AccountView, PasskeyView } from "../../net/messages.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import { addPasskey } from "./keep.ts";
import { Row } from "./Row.tsx";
import { useChallenges } from "./useChallenges.ts";
import { onlyHere } from "./ways.ts";

function detail(key: PasskeyView): string {
  const dates = text.passkeyDates(site.date(key.made_at), key.used_at ? site.date(key.used_at) : "");
  return key.origin === location.origin ? dates : `${dates} ${text.passkeyElsewhere(key.origin)}`;
}

export function Passkeys({ account }: { account: AccountView }) {
  const challenges = useChallenges();
  const action = useAction();
  const [removing, setRemoving] = useState<string>();
  const { passkeys } = account;
  const left = passkeys.filter(({ id }) => id !== removing);
  if (!challenges.work && !passkeys.length) return null;
  return (
    <section class="panel">
      <h2>{text.passkeys}</h2>
      <p>{keep.passkeyHelp}</p>
      {passkeys.length > 0 && (
        <ul class="row-list" aria-label={text.passkeys}>
          {passkeys.map((key) => (
            <Row
              key={key.id}
              detail={detail(key)}
              action={[text.remove, text.removeLabel(text.passkey(key))]}
              onAction={() => setRemoving(key.id)}
            >
              {text.passkey(key)}
            </Row>
          ))}
        </ul>
      )}
      {challenges.work && (
        <div class="button-row">
          <button
            type="button"
            class={passkeys.length ? "button" : "button primary"}
            aria-disabled={action.busy}
            onClick={() => action.run(() => challenges.spend(addPasskey))}
          >
            {passkeys.length ? text.anotherPasskey : keep.makePasskey}
          </button>
        </div>
      )}
      <Problem>{action.problem}</Problem>
      {left.length < passkeys.length && (
        <ConfirmDialog
          title={text.removeTitle}
          confirm={text.remove}
          onConfirm={() => request("remove_passkey", { passkey: removing! })}
          onClose={() => setRemoving(undefined)}
        >
          {text.removeHelp} {onlyHere({ ...account, passkeys: left }) && text.lastWayBack}
        </ConfirmDialog>
      )}
    </section>
  );
}
