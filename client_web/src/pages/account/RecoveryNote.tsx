import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "#text/returning.ts";
import { games } from "../../away/activity.ts";
import { account } from "../../net/account.ts";
import { me } from "../../net/connection.ts";
import { LINK_PATH, playerPath } from "../../routes.ts";
import { isKept, onlyHere } from "./ways.ts";
import { whenNeeded } from "./whenNeeded.ts";
import "./keeping.css";

/** Warns a player whose games could be lost, and lets one who has come back get theirs. */
export function RecoveryNote() {
  const element = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  const [done, setDone] = useState<"kept" | "back">();
  // The passkey's buttons cost a download and a challenge, so they wait until someone looks this far.
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      entries.some((each) => each.isIntersecting) && setSeen(true)
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  const buttons = seen && isSecureContext ? whenNeeded() : null;
  const ways = account.value;
  return (
    <div ref={element} class="home-returning muted">
      {ways && onlyHere(ways) && (ways.games > 0 || !!games.value?.length) && (
        <div>
          <span>{text.onlyHere}</span>
          {buttons && <buttons.MakePasskey then={() => setDone("kept")} />}
          <a class="text-button" href={playerPath("account")}>{text.makeCode}</a>
        </div>
      )}
      <span role="status">
        {done && !!ways?.passkeys.length && (done === "kept" ? text.passkeyMade : text.welcome(me.value?.name ?? ""))}
      </span>
      {!(ways && isKept(ways)) && (
        <div>
          <span>{text.returning}</span>
          {buttons && <buttons.UsePasskey then={() => setDone("back")} />}
          <a class="text-button" href={LINK_PATH}>{text.useCode}</a>
        </div>
      )}
    </div>
  );
}
