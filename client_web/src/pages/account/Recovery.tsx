import { useEffect, useState } from "preact/hooks";
import { text } from "#text/account.ts";
import { request } from "../../net/connection.ts";
import { linkTo } from "../../net/links.ts";
import type { Profile } from "../../net/messages.ts";
import { hasRecoveryCode } from "../../prefs.ts";
import { LINK_PATH } from "../../routes.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Problem } from "../../ui/controls.tsx";
import { useDialog } from "../../ui/Dialog.tsx";
import { useAction } from "../../ui/hooks.ts";
import { CopyBox, download } from "../../ui/Sharing.tsx";

export function Recovery({ profile, reload }: { profile: Profile; reload(): void }) {
  const [code, setCode] = useState("");
  const action = useAction();
  const replacing = useDialog("replace-code");

  async function make() {
    const made = await request("recovery_code", {});
    // In fours, to be copied onto paper. The server reads it in any grouping.
    setCode(made.code.replaceAll("-", "").toUpperCase().match(/.{1,4}/g)!.join("-"));
    reload();
  }

  const save = () => download("upcard-recovery-code.txt", text.codeFile(code, linkTo(LINK_PATH)), "text/plain");
  const has = profile.has_recovery_code;
  useEffect(() => {
    if (has) hasRecoveryCode.value = profile.id;
  }, [has]);
  return (
    <section class="panel">
      <h2>{text.recovery}</h2>
      <p>{text.recoveryHelp} {!code && (has ? text.hasCode : text.noCode)}</p>
      <div aria-live="polite">
        {code && (
          <div class="recovery-code">
            <CopyBox label={text.yourCode} value={code} />
            <p class="fine-print">{text.keepCode}</p>
          </div>
        )}
      </div>
      <div class="button-row">
        <button
          type="button"
          class={has || code ? "button" : "button primary"}
          onClick={code ? save : has ? replacing.open : () => action.run(make)}
        >
          {code ? text.saveCode : has ? text.replaceCode : text.makeCode}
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
