import { useEffect, useState } from "preact/hooks";
import { text } from "#text/account.ts";
import { text as site } from "#text/site.ts";
import { request } from "../../net/connection.ts";
import { linkTo } from "../../net/links.ts";
import type { Profile } from "../../net/messages.ts";
import { LINK_PATH } from "../../routes.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Problem } from "../../ui/controls.tsx";
import { Dialog, useDialog } from "../../ui/Dialog.tsx";
import { useAction, useNow } from "../../ui/hooks.ts";
import { Loading } from "../../ui/Page.tsx";
import { CopyBox, LocalOnlyNote, QrCode } from "../../ui/Sharing.tsx";

function DeviceLink() {
  // Not renewed on a reconnection, which happens just when a phone has switched apps to send the link.
  const [made, setMade] = useState<{ link: string; until: number }>();
  const action = useAction();
  const now = useNow();
  const make = () =>
    action.run(async () => {
      const { code, expires_in } = await request("link_code", {});
      setMade({ link: linkTo(`${LINK_PATH}#${code}`), until: Date.now() / 1000 + expires_in! });
    });
  useEffect(() => void make(), []);

  if (made && made.until > now) {
    return (
      <div class="device-link">
        <p>{text.addDeviceHelp}</p>
        <QrCode value={made.link} label={text.deviceQr} />
        <CopyBox label={text.deviceLink} value={made.link} />
        <p class="fine-print">{text.expiresIn(site.seconds(made.until - now))}</p>
        <LocalOnlyNote />
      </div>
    );
  }
  if (!made && !action.problem) return <Loading />;
  return (
    <>
      <Problem>{action.problem || text.expired}</Problem>
      <div class="button-row">
        <button type="button" class="button primary" onClick={make}>{text.newLink}</button>
      </div>
    </>
  );
}

export function Devices({ profile, reload }: { profile: Profile; reload(): void }) {
  const adding = useDialog("add-device");
  const signingOut = useDialog("sign-out-others");
  function finishAdding() {
    adding.close();
    reload();
  }
  return (
    <section class="panel">
      <h2>{text.devices}</h2>
      <p>{text.devicesHelp} {text.deviceCount(profile.devices)}</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={adding.open}>{text.addDevice}</button>
        {profile.devices > 1 && (
          <button type="button" class="button" onClick={signingOut.open}>{text.signOutOthers}</button>
        )}
      </div>
      {adding.isOpen && (
        <Dialog title={text.addDevice} onClose={finishAdding}>
          <DeviceLink />
        </Dialog>
      )}
      {signingOut.isOpen && (
        <ConfirmDialog
          title={text.signOutTitle}
          confirm={text.signOutOthers}
          onConfirm={() => request("sign_out_others", {}).then(reload)}
          onClose={signingOut.close}
        >
          {text.signOutHelp}
        </ConfirmDialog>
      )}
    </section>
  );
}
