import { useEffect } from "preact/hooks";
import { text } from "#text/account.ts";
import { text as site } from "#text/site.ts";
import { account, refreshAccount } from "../../net/account.ts";
import { me, request } from "../../net/connection.ts";
import { linkTo } from "../../net/links.ts";
import { stored } from "../../prefs.ts";
import { LINK_PATH } from "../../routes.ts";
import { Problem } from "../../ui/controls.tsx";
import { useAction, useNow } from "../../ui/hooks.ts";
import { Loading } from "../../ui/Page.tsx";
import { CopyBox, LocalOnlyNote, QrCode } from "../../ui/Sharing.tsx";

interface Made {
  player: string;
  /** Missing until the server has answered. */
  code?: string;
  id?: string;
  until: number;
  /** Those that were signed in when it was made. */
  devices: string[];
  used?: boolean;
}

/** Stored, since a phone that switches apps to send the link may reload the page. */
const last = stored<Made | null>("link", null);

const mine = () => last.value?.player === me.value?.id ? last.value : null;

/** An older node does not tell which link works, so there only the time counts. */
function works(made: Made, now: number): boolean {
  return now < made.until && (!account.value || account.value.link?.id === made.id);
}

/** Call before opening the dialog anew, so that it makes a link instead of telling what became of the last. */
export function forgetSpentLink(): void {
  const made = mine();
  if (!made || !works(made, Date.now() / 1000)) last.value = null;
}

async function makeLink(): Promise<void> {
  const devices = account.peek()?.devices.map(({ id }) => id) ?? [];
  const asked = last.value = { player: me.peek()!.id, until: 0, devices };
  const { code, code_id, expires_in } = await request("link_code", {});
  last.value = { ...asked, code, id: code_id, until: Date.now() / 1000 + expires_in! };
  await refreshAccount();
}

export function DeviceLink() {
  const action = useAction();
  const now = useNow();
  const made = mine();
  const listed = account.value?.link;
  const make = () => action.run(makeLink);
  const arrived = account.value?.devices.some(({ id }) => !made?.devices.includes(id));
  const used = made?.used || (made && now < made.until && !listed && arrived);
  useEffect(() => {
    if (made ? !made.code : !listed) make();
  }, []);
  useEffect(() => {
    if (used) last.value = { ...made, used };
  }, [used]);
  useEffect(() => {
    // Nothing is pushed when a link expires.
    const timer = listed ? setTimeout(refreshAccount, (listed.expires_in + 1) * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [listed]);

  if (action.busy) return <Loading />;
  if (made && works(made, now)) {
    const link = linkTo(`${LINK_PATH}#${made.code}`);
    return (
      <div class="device-link">
        <p>{text.addDeviceHelp}</p>
        <QrCode value={link} label={text.deviceQr} />
        <CopyBox label={text.deviceLink} value={link} />
        <p class="fine-print">{text.expiresIn(site.seconds(made.until - now))}</p>
        <LocalOnlyNote />
      </div>
    );
  }
  const elsewhere = listed && listed.id !== made?.id;
  return (
    <>
      <p role="status">{used ? text.linkUsed : made?.code && text.linkEnded} {elsewhere && text.linkElsewhere}</p>
      <Problem>{action.problem}</Problem>
      <div class="button-row">
        <button type="button" class={used ? "button" : "button primary"} onClick={make}>{text.newLink}</button>
      </div>
    </>
  );
}
