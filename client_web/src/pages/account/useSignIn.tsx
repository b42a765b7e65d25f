import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { text } from "#text/keep.ts";
import { account, refreshAccount } from "../../net/account.ts";
import { me, request, type RequestError, status, token } from "../../net/connection.ts";
import type { PlayerView } from "../../net/messages.ts";
import { showPasskey } from "../../net/passkeys.ts";
import { type Proof, signIn } from "../../net/signIn.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import type { Challenges } from "./useChallenges.ts";
import { onlyHere } from "./ways.ts";

/** Whether this browser's player has games that nothing else leads back to. */
export async function wouldLoseGames(): Promise<boolean> {
  if (!token.peek() || status.peek() === "signed_out") return false;
  const [{ rooms }, { profile }, { games }] = await Promise.all([
    request("rooms", {}),
    request("profile", {}),
    request("history", {}),
    refreshAccount(),
  ]);
  const kept = account.peek();
  return rooms.length + games.length > 0 && (kept ? onlyHere(kept) : !profile.has_recovery_code && profile.devices < 2);
}

/** A code starts with its player's id. */
export function isOwnCode(typed: string): boolean {
  return !!me.value && typed.replace(/[\s-]/g, "").toLowerCase().includes(me.value.id);
}

interface SigningIn {
  busy: boolean;
  withCode(code: string): void;
  withPasskey(challenges: Challenges): void;
  /** What went wrong, or the question that has to be answered first. */
  outcome: ComponentChildren;
}

/** Signs in as another player, but leaves no games behind without asking. */
export function useSignIn(then?: (player: PlayerView) => void): SigningIn {
  const action = useAction();
  const [held, hold] = useState<Proof>();

  async function finish(proof: Proof, signOutPresent: boolean) {
    const player = await signIn(proof, signOutPresent).catch((error: RequestError) => {
      throw error.code === "bad_token" && proof.code && error.reason !== "code_length"
        ? new Error(text.wrongCode)
        : error;
    });
    then?.(player);
  }

  async function begin(proof: Proof) {
    const same = proof.player && proof.player === me.peek()?.id;
    if (!same && await wouldLoseGames()) hold(proof);
    else await finish(proof, !!me.peek());
  }

  return {
    busy: action.busy,
    withCode: (code) => action.run(() => begin({ code, player: isOwnCode(code) ? me.peek()!.id : undefined })),
    withPasskey: (challenges) => action.run(() => challenges.spend(showPasskey).then(begin)),
    outcome: (
      <>
        <Problem>{action.problem}</Problem>
        {held && (
          <ConfirmDialog
            title={text.leaveTitle}
            confirm={text.leaveConfirm}
            onConfirm={() => finish(held, false)}
            onClose={() => hold(undefined)}
          >
            {text.wouldLose(me.value?.name ?? "")}
          </ConfirmDialog>
        )}
      </>
    ),
  };
}
