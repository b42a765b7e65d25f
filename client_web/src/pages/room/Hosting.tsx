import { text as chat } from "#text/chat.ts";
import { text } from "#text/hosting.ts";
import { text as site } from "#text/site.ts";
import { me } from "../../net/connection.ts";
import { linkTo } from "../../net/links.ts";
import type { View } from "../../net/messages.ts";
import { PushOptIn } from "../../push/PushOptIn.tsx";
import { roomPath } from "../../routes.ts";
import { RoomRules } from "../../rules/RoomRules.tsx";
import { opponentName } from "../../table/players.ts";
import { WaysOut } from "../../table/room/BetweenHands.tsx";
import { Chat } from "../../table/room/Chat.tsx";
import { Name } from "../../ui/controls.tsx";
import { Dialog, useDialog } from "../../ui/Dialog.tsx";
import { Page } from "../../ui/Page.tsx";
import { CopyBox, LocalOnlyNote, QrCode } from "../../ui/Sharing.tsx";
import { NameForm } from "./NameForm.tsx";
import { Unseating } from "./Unseating.tsx";
import "./room.css";
import "./hosting.css";

function Waiting({ view }: { view: View }) {
  const link = linkTo(roomPath(view.room));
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
      <p class="fine-print">{text.kept(site.date(view.expires_at))}</p>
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
  const guest = view.players[1];
  const title = guest ? text.satDown(opponentName(view)) : text.ready;
  const waysOut = (
    <div class="button-row">
      <WaysOut view={view} />
    </div>
  );
  return (
    <Page title={title} class={guest ? "narrow" : "medium"}>
      <div class="panel lone-panel">
        <h1 aria-live="polite">{title}</h1>
        {guest
          ? (
            <>
              <p role="status">
                {guest.connected ? text.here : text.away} {!guest.connected && view.clock && text.clockWaits}
              </p>
              <button type="button" class="button primary large" onClick={deal}>{text.deal}</button>
              {waysOut}
              <section class="hosting-chat" aria-label={chat.title}>
                <Chat view={view} />
              </section>
            </>
          )
          : <Waiting view={view} />}
        <PushOptIn />
        <RoomRules rules={view.rules} clock={view.clock} />
        {!guest && waysOut}
      </div>
      <Unseating view={view} />
    </Page>
  );
}
