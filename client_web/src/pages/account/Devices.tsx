import { useState } from "preact/hooks";
import { text } from "#text/account.ts";
import { text as site } from "#text/site.ts";
import { account } from "../../net/account.ts";
import { request } from "../../net/connection.ts";
import { deviceName } from "../../net/device.ts";
import type { AccountView, Profile } from "../../net/messages.ts";
import { leave } from "../../net/signIn.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Dialog, useDialog } from "../../ui/Dialog.tsx";
import { DeviceLink, forgetSpentLink } from "./DeviceLink.tsx";
import { Row } from "./Row.tsx";
import { isKept, onlyHere } from "./ways.ts";

function wayBack(account: AccountView): string {
  if (onlyHere(account)) return text.noWayBack;
  if (!isKept(account)) return text.backByDevice;
  return account.recovery_code ? text.backByCode : text.backByPasskey;
}

function DeviceList({ account }: { account: AccountView }) {
  const here = useDialog("sign-out");
  const [chosenId, choose] = useState<string>();
  const chosen = account.devices.find(({ id }) => id === chosenId);
  return (
    <>
      <ul class="row-list" aria-label={text.devices}>
        {account.devices.map((device) =>
          device.current
            ? (
              <Row key={device.id} detail={text.thisDevice} action={[text.signOutHere]} onAction={here.open}>
                {text.device(deviceName())}
              </Row>
            )
            : (
              <Row
                key={device.id}
                detail={text.lastOpened(site.date(device.used_at))}
                action={[text.signOut, text.signOutLabel(text.device(device))]}
                onAction={() => choose(device.id)}
              >
                {text.device(device)}
              </Row>
            )
        )}
      </ul>
      {here.isOpen && (
        <ConfirmDialog
          title={text.signOutHereTitle}
          confirm={onlyHere(account) ? text.signOutForGood : text.signOutHere}
          onConfirm={() => leave("left")}
          onClose={here.close}
        >
          {wayBack(account)}
        </ConfirmDialog>
      )}
      {chosen && (
        <ConfirmDialog
          title={text.signOutOneTitle(text.device(chosen))}
          confirm={text.signOut}
          onConfirm={() => request("sign_out", { device: chosen.id })}
          onClose={() => choose(undefined)}
        >
          {text.signOutHelp}
        </ConfirmDialog>
      )}
    </>
  );
}

export function Devices({ profile, reload }: { profile: Profile; reload(): void }) {
  const adding = useDialog("add-device");
  const signingOut = useDialog("sign-out-others");
  const count = account.value?.devices.length ?? profile.devices;
  function startAdding() {
    forgetSpentLink();
    adding.open();
  }
  function finishAdding() {
    adding.close();
    reload();
  }
  return (
    <section class="panel">
      <h2>{text.devices}</h2>
      <p>{text.devicesHelp} {text.deviceCount(count)}</p>
      {account.value && <DeviceList account={account.value} />}
      <div class="button-row">
        <button type="button" class="button primary" onClick={startAdding}>{text.addDevice}</button>
        {count > 1 && <button type="button" class="button" onClick={signingOut.open}>{text.signOutOthers}</button>}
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
