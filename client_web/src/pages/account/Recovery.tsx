import { text } from "#text/account.ts";
import { text as keep } from "#text/keep.ts";
import { text as returning } from "#text/returning.ts";
import { account } from "../../net/account.ts";
import type { Profile } from "../../net/messages.ts";
import { LINK_PATH } from "../../routes.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Problem } from "../../ui/controls.tsx";
import { useDialog } from "../../ui/Dialog.tsx";
import { useAction } from "../../ui/hooks.ts";
import { codeToShow, makeRecoveryCode } from "./keep.ts";
import { ShownCode } from "./ShownCode.tsx";

export function Recovery({ profile, reload }: { profile: Profile; reload(): void }) {
  const action = useAction();
  const replacing = useDialog("replace-code");
  const code = codeToShow();
  const present = account.value ? account.value.recovery_code ?? "" : undefined;
  const has = present === undefined ? profile.has_recovery_code : !!present;
  const make = () => makeRecoveryCode(present).then(reload);
  return (
    <section class="panel">
      <h2>{text.recovery}</h2>
      <p>{keep.codeHelp} {!code && (has ? text.hasCode : text.noCode)}</p>
      <div aria-live="polite">{code && <ShownCode code={code} />}</div>
      <div class="button-row">
        <button
          type="button"
          class={has ? "button" : "button primary"}
          aria-disabled={action.busy}
          onClick={has ? replacing.open : () => action.run(make)}
        >
          {has ? text.replaceCode : returning.makeCode}
        </button>
        <a class="button" href={LINK_PATH}>{text.haveCode}</a>
      </div>
      <Problem>{action.problem}</Problem>
      {replacing.isOpen && (
        <ConfirmDialog title={text.replaceTitle} confirm={text.replaceCode} onConfirm={make} onClose={replacing.close}>
          {text.replaceHelp}
        </ConfirmDialog>
      )}
    </section>
  );
}
