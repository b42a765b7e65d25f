import { text } from "#text/room.ts";
import { text as site } from "#text/site.ts";
import { me, request, server } from "../../net/connection.ts";
import { linkTo } from "../../net/links.ts";
import type { View } from "../../net/messages.ts";
import { PushOptIn } from "../../push/PushOptIn.tsx";
import { navigate } from "../../router.tsx";
import { roomPath } from "../../routes.ts";
import { RoomRules } from "../../rules/RoomRules.tsx";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Name } from "../../ui/controls.tsx";
import { Dialog, useDialog } from "../../ui/Dialog.tsx";
import { Page } from "../../ui/Page.tsx";
import { CopyBox, LocalOnlyNote, QrCode } from "../../ui/Sharing.tsx";
import { NameForm } from "./NameForm.tsx";

function Waiting({ room }: { room: string }) {
  const link = linkTo(roomPath(room));
  const rename = useDialog("rename");
  return (
    <>
      <div class="invite-ways">
        <div>
          <p>{text.sendLink}</p>
          <CopyBox label={text.link} value={link} message={text.message} />
          <LocalOnlyNote />
        </div>
        <figure>
          <QrCode value={link} label={text.qr} />
          <figcaption>{text.scan}</figcaption>
        </figure>
      </div>
      <p class="invite-waiting">
        <span class="spinner" />
        {text.waiting}
      </p>
      <p class="fine-print">
        {text.playingAs}{" "}
        <b>
          <Name>{me.value?.name ?? ""}</Name>
        </b>. <button type="button" class="text-button" onClick={rename.open}>{text.rename}</button>
      </p>
      {server.value && <p class="fine-print">{text.kept(site.days(server.value.retention.unjoined_days))}</p>}
      {rename.isOpen && (
        <Dialog title={text.rename} onClose={rename.close}>
          <NameForm submit={text.save} then={rename.close} />
        </Dialog>
      )}
    </>
  );
}

/** The host's page until the first deal. */
export function Hosting({ view, deal }: { view: View; deal(): void }) {
  const { room } = view;
  const guest = view.players[1];
  const freeing = useDialog("free-seat");
  const cancelling = useDialog("cancel-table");
  const title = guest ? text.satDown(guest.name) : text.ready;

  async function cancel() {
    await request("cancel", { room });
    navigate("/", { replace: true });
  }

  return (
    <Page title={title} class={guest ? "narrow" : "medium"}>
      <div class="panel lone-panel">
        <h1 aria-live="polite">{title}</h1>
        {guest && <button type="button" class="button primary large" onClick={deal}>{text.deal}</button>}
        {!guest && <Waiting room={room} />}
        <PushOptIn />
        <RoomRules rules={view.rules} clock={view.clock} />
        <div class="button-row">
          {guest && <button type="button" class="button" onClick={freeing.open}>{text.freeSeat}</button>}
          <button type="button" class="button danger" onClick={cancelling.open}>{text.cancel}</button>
        </div>
      </div>
      {freeing.isOpen && guest && (
        <ConfirmDialog
          title={text.freeTitle}
          confirm={text.freeSeat}
          onConfirm={() => request("free_seat", { room })}
          onClose={freeing.close}
        >
          {text.freeHelp(guest.name)}
        </ConfirmDialog>
      )}
      {cancelling.isOpen && (
        <ConfirmDialog
          title={text.cancelTitle}
          confirm={text.cancel}
          keep={text.keep}
          onConfirm={cancel}
          onClose={cancelling.close}
        >
          {text.cancelHelp}
        </ConfirmDialog>
      )}
    </Page>
  );
}
