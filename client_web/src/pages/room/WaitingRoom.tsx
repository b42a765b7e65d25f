// What a room's address shows to someone who has no seat there.
import { text } from "#text/room.ts";
import { text as site } from "#text/site.ts";
import { HOW_TO_PLAY_PATH, LINK_PATH } from "../../routes.ts";
import { friendRoomOptions } from "../../rules/choice.ts";
import { RoomRules } from "../../rules/RoomRules.tsx";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import { Notice } from "../../ui/Page.tsx";
import { NameForm } from "./NameForm.tsx";
import { openRoom } from "./open.ts";
import type { Closed, NotSeated } from "./useRoom.ts";
import "./room.css";

/** Someone who has lost their player would otherwise sit down, or be turned away, as a stranger. */
function BringOver({ code, children }: { code: string; children: string }) {
  return (
    <p class="fine-print">
      {children} <a href={`${LINK_PATH}?room=${encodeURIComponent(code)}`}>{text.bringOver}</a>
    </p>
  );
}

function NoSeat({ code, reason }: { code: string; reason: Closed }) {
  const action = useAction();
  const [title, help] = text.closed[reason];
  return (
    <Notice title={title}>
      <p>{help}</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={() => action.run(() => openRoom(friendRoomOptions()))}>
          {text.startOwn}
        </button>
        <a class="button" href="/">{site.backHome}</a>
      </div>
      <Problem>{action.problem}</Problem>
      {reason === "unknown" && <BringOver code={code}>{text.otherDevice}</BringOver>}
    </Notice>
  );
}

interface Props extends NotSeated {
  code: string;
  sit(): Promise<void>;
}

export function WaitingRoom({ code, invitation, closed, problem, sit }: Props) {
  if (closed) return <NoSeat code={code} reason={closed} />;
  if (invitation) {
    // The seat is taken only by pressing the button, so a link preview cannot take it.
    return (
      <Notice title={text.invited(invitation.host)}>
        <NameForm submit={text.sitDown} main then={sit} />
        <BringOver code={code}>{text.playedBefore}</BringOver>
        <RoomRules rules={invitation.rules} clock={invitation.clock} />
        <p class="fine-print">
          <a href={HOW_TO_PLAY_PATH}>{text.learn}</a>
        </p>
      </Notice>
    );
  }
  return (
    <Notice title={text.trouble}>
      <p>{problem}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>{site.retry}</button>
    </Notice>
  );
}
