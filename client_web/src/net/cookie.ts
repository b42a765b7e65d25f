// The token's second home: a cookie that only the server can read, and that outlives the page's own storage.
import type { Signal } from "@preact/signals";
import { readStored, stored } from "../prefs.ts";

const PATIENCE = 10_000;
const RENEW_AFTER = 3_600_000;
const RETRY_AFTER = 20_000;
/** An older node or a proxy may answer in the server's place, but the next request may get through. */
const MOST_REFUSALS = 3;

export class Cookie {
  /** The token is that of a guest whom nobody asked for, so it gives way to any player in the cookie. */
  readonly spare = stored("spare", false);
  #scheme = location.protocol.slice(0, -1);
  #address = `${location.origin}/session/${location.port || (this.#scheme === "http" ? 80 : 443)}`;
  #token: Signal<string | null>;
  #held: string | null = null;
  #due = 0;
  #busy = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(token: Signal<string | null>) {
    this.#token = token;
  }

  /** The cookie's token, or null. Until the server has answered, or the answer is not `wanted`, it keeps asking. */
  async recall(wanted: () => boolean): Promise<string | null> {
    for (let tries = 0, refusals = 0; wanted(); tries++) {
      try {
        return await this.#ask();
      } catch (failure) {
        if ((failure as number) < 500 && ++refusals === MOST_REFUSALS) break;
        await new Promise((resolve) => setTimeout(resolve, Math.min(100 * 2 ** tries, 2500)));
      }
    }
    return null;
  }

  /** Brings the cookie and the token into step, unless they are known to be. A dead token's cookie is cleared. */
  async renew(always = false): Promise<void> {
    const token = this.#token.peek();
    // Where storage is blocked, only the cookie can tell that another tab has signed in.
    const follows = token === this.#held && token !== readStored("token", null);
    if (!token || (!always && (this.#busy || (token === this.#held && !follows && Date.now() < this.#due)))) return;
    this.#busy = true;
    const kept = await this.#ask({ [follows || this.spare.peek() ? "Upcard-Spare" : "Upcard-Token"]: token }).catch(
      () => {},
    );
    this.#busy = false;
    if (token !== this.#token.peek()) return this.renew(true);
    clearTimeout(this.#timer);
    if (kept === null) return;
    const wait = kept ? RENEW_AFTER : RETRY_AFTER;
    this.#timer = setTimeout(() => this.renew(true), wait);
    if (!kept) return;
    this.#due = Date.now() + wait;
    this.spare.value = false;
    this.#token.value = this.#held = kept;
  }

  /** The token that the cookie holds afterwards. It rejects with the status, if there is one. */
  async #ask(offer?: Record<string, string>): Promise<string | null> {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), PATIENCE);
    try {
      const response = await fetch(this.#address, {
        headers: { "Upcard-Scheme": this.#scheme, ...offer },
        signal: late.signal,
      });
      const body = await response.text();
      if (!response.ok || body[0] !== "{") throw response.status;
      return JSON.parse(body).token;
    } finally {
      clearTimeout(timer);
    }
  }
}
