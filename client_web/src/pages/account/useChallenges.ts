import { useEffect, useRef, useState } from "preact/hooks";
import { status } from "../../net/connection.ts";
import { type Challenge, newChallenge, passkeysMayWork } from "../../net/passkeys.ts";

export interface Challenges {
  /** Whether passkeys work here, once that is known. */
  work?: boolean;
  /** Calls `use` at once if a challenge is at hand, and so within the tap. */
  spend<T>(use: (challenge: Challenge) => Promise<T>): Promise<T>;
}

const CHECK_MS = 30_000;

/** Keeps a challenge at hand for as long as a passkey's button is shown. */
export function useChallenges(): Challenges {
  const [work, setWork] = useState(passkeysMayWork() ? undefined : false);
  const held = useRef<{ challenge: Challenge; until: number } | null>(null);
  const fresh = () => held.current && Date.now() < held.current.until ? held.current.challenge : null;

  async function stock() {
    if (fresh() || document.hidden || !passkeysMayWork()) return;
    try {
      const challenge = await newChallenge();
      // Half of its life is left for the player to answer their device in.
      held.current = { challenge, until: Date.now() + challenge.expires_in * 500 };
      setWork(true);
    } catch {
      setWork((before) => before ?? false);
    }
  }

  const connection = status.value;
  useEffect(() => {
    if (connection !== "online" && connection !== "signed_out") return;
    stock();
    const timer = setInterval(stock, CHECK_MS);
    document.addEventListener("visibilitychange", stock);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", stock);
    };
  }, [connection]);

  function spend<T>(use: (challenge: Challenge) => Promise<T>): Promise<T> {
    const challenge = fresh();
    held.current = null;
    return (challenge ? use(challenge) : newChallenge().then(use)).finally(stock);
  }
  return { work, spend };
}
