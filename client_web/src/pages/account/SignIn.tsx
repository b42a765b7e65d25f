import { useMemo, useState } from "preact/hooks";
import { text } from "#text/account.ts";
import { becomeNewGuest, me, request, signedOutBecause } from "../../net/connection.ts";
import type { PlayerView } from "../../net/messages.ts";
import { signInWithCode } from "../../net/signIn.ts";
import { navigate, query } from "../../router.tsx";
import { LINK_PATH } from "../../routes.ts";
import { Problem } from "../../ui/controls.tsx";
import { useAction, useLoaded } from "../../ui/hooks.ts";
import { Notice } from "../../ui/Page.tsx";

/** Asks for a code, or with one `given`, only for a press of the button, so that a link preview cannot spend it. */
function CodeForm({ given, then }: { given?: string; then?(player: PlayerView): void }) {
  const [typed, setTyped] = useState("");
  const action = useAction();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    action.run(() => signInWithCode(given || typed).then(then));
  }
  return (
    <form class="code-form" onSubmit={submit}>
      {!given && (
        <label class="form-field">
          <span>{text.code}</span>
          <input
            required
            maxLength={500}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <button type="submit" class="button primary large" aria-disabled={action.busy}>{text.useCode}</button>
      <Problem>{action.problem}</Problem>
      {given && action.problem && <a class="text-button" href={LINK_PATH}>{text.haveCode}</a>}
    </form>
  );
}

async function hasGames(): Promise<boolean> {
  const [{ rooms }, { games }] = await Promise.all([request("rooms", {}), request("history", {})]);
  return rooms.length + games.length > 0;
}

export function LinkPage() {
  const [player, setPlayer] = useState<PlayerView>();
  const wouldLoseGames = useLoaded(hasGames).data;
  // The query is renewed whenever the address changes, even if only after the #.
  const given = useMemo(() => location.hash.slice(1), [query.value]);
  if (player) {
    return (
      <Notice key="welcome" title={text.welcome(player.name)}>
        <p>{text.welcomeHelp}</p>
        <a class="button primary large" href="/">{text.toGames}</a>
      </Notice>
    );
  }
  function welcome(signedIn: PlayerView) {
    navigate(LINK_PATH, { replace: true });
    setPlayer(signedIn);
  }
  return (
    <Notice title={text.linkTitle}>
      <p>{given ? text.linkOpened : text.linkHelp}</p>
      <CodeForm key={given} given={given} then={welcome} />
      {wouldLoseGames && <Problem>{text.replacing(me.value!.name)}</Problem>}
    </Notice>
  );
}

/** Stands in for every page while the server does not accept this browser's token. */
export function SignedOut() {
  const reason = signedOutBecause.value;
  const [title, help] = text.signedOut[reason];
  function startAfresh() {
    becomeNewGuest();
    navigate("/", { replace: true });
  }
  return (
    <Notice title={title}>
      <p>{help}</p>
      {(reason === "unknown" || reason === "signed_out") && <CodeForm />}
      {reason !== "banned" && (
        <div class="button-row">
          <button type="button" class="button large" onClick={startAfresh}>{text.startAfresh}</button>
        </div>
      )}
    </Notice>
  );
}
