// Keeps one WebSocket alive. Phones drop sockets without a word, so silence is treated as a fault.
import { signal } from "@preact/signals";
import { SERVICE_RESTART } from "./constants.ts";

const QUIET_BEFORE_PING = 15_000;
/** A reply is due much sooner than an idle connection's next word. */
const QUIET_WHILE_WAITING = 3_000;
const PING_PATIENCE = 6_000;
/** The server answers in order, so a ping waits behind a download that is being written. */
const BUSY_PATIENCE = 60_000;
const WAKE_PATIENCE = 2_500;
const CONNECT_PATIENCE = 10_000;
const FIRST_RETRY = 300;
/** Short, so that play resumes within three seconds of the server's return. */
const SLOWEST_RETRY = 2_500;
/** Of sockets that fail to open, the second is asked about, and then one in so many. */
const ASK_EVERY = 5;

/** No socket has opened since the page loaded, so the browser or the network may not allow one. */
export const neverOpened = signal(true);

/** Why the server turns this page's sockets away, if it does. */
export const turnedAway = signal<"wrongAddress" | "crowded" | null>(null);

/** A page never sees the status of a failed socket. A POST to the same place carries the same Origin, and gets it. */
async function askWhy(): Promise<typeof turnedAway.value> {
  const answer = await fetch(`${location.origin}/ws`, { method: "POST", referrerPolicy: "origin" });
  // A proxy or a firewall may forbid it for reasons of its own.
  const ours = (await answer.text()).includes("UPCARD_ORIGINS");
  return answer.status === 429 ? "crowded" : ours ? "wrongAddress" : null;
}

/** Throws where the browser forbids the socket. */
export function openSocket(): WebSocket {
  return new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
}

interface Listener {
  opened(): void;
  received(message: unknown): void;
  lost(): void;
  /** Whether a reply is due that may rightly take long. */
  busy(): boolean;
}

export class Socket {
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  /** When an idle connection will be pinged, or 0 if the timer is for something else. */
  #due = 0;
  #failures = 0;
  #unopened = 0;
  #stopped = true;
  #listener: Listener;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  start(): void {
    this.#stopped = false;
    this.#discard();
    if (this.#unopened++ % ASK_EVERY === 2) {
      askWhy().catch(() => null).then((why) => turnedAway.value = this.#unopened ? why : null);
    }
    try {
      this.#socket = openSocket();
    } catch {
      return this.#after(0, () => this.retry());
    }
    const socket = this.#socket;
    this.#after(CONNECT_PATIENCE, () => this.retry());
    socket.onopen = () => {
      neverOpened.value = false;
      turnedAway.value = null;
      this.#unopened = 0;
      this.#listener.opened();
    };
    socket.onmessage = ({ data }) => {
      this.#after(QUIET_BEFORE_PING, () => this.#ping());
      this.#due = Date.now() + QUIET_BEFORE_PING;
      this.#listener.received(JSON.parse(data));
    };
    // A draining server has others behind the same address, so there is no reason to wait.
    socket.onclose = ({ code }) => this.retry(code === SERVICE_RESTART && !this.#failures ? 0 : undefined);
  }

  stop(): void {
    this.#stopped = true;
    this.#discard();
  }

  send(message: object): void {
    this.#socket?.send(JSON.stringify(message));
    if (this.#due > Date.now() + CONNECT_PATIENCE) this.#after(QUIET_WHILE_WAITING, () => this.#ping());
  }

  /** The server has accepted this connection, so the next failure starts from the shortest wait. */
  settled(): void {
    this.#failures = 0;
  }

  /** Gives up on this socket and opens another. Jitter keeps a crowd from returning all at once. */
  retry(wait?: number): void {
    this.#discard();
    const ceiling = Math.min(FIRST_RETRY * 2 ** this.#failures++, SLOWEST_RETRY);
    this.#after(wait ?? ceiling * (0.4 + 0.6 * Math.random()), () => this.start());
    this.#listener.lost();
  }

  /** Checks the connection now, as after a phone wakes. */
  wake(): void {
    if (this.#stopped) return;
    if (!this.#socket) this.start();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ping(WAKE_PATIENCE);
  }

  #ping(patience = this.#listener.busy() ? BUSY_PATIENCE : PING_PATIENCE): void {
    this.#after(patience, () => this.retry(0));
    this.send({ type: "ping", id: "ping" });
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#due = 0;
    this.#timer = setTimeout(action, delay);
  }

  #discard(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
