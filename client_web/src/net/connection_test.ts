// The real module on a real socket, with the test playing the server.
import { deepStrictEqual, notStrictEqual, rejects, strictEqual } from "node:assert";
import { EventEmitter, on } from "node:events";
import type * as Connection from "./connection.ts";
import { LINE_PLAYS } from "./constants.ts";

const PATIENCE_MS = 10_000;
const PLAYER = { id: "p1", name: "North" };

type Frame = { type: string; id: string; token?: string };

interface Peer {
  /** The next frame from the page. */
  next(): Promise<Frame>;
  send(message: object): void;
  ok(to: Frame, fields?: object): void;
  refuse(to: Frame, code: string, fields?: object): void;
  /** Answers the next hello, and returns it. */
  greet(): Promise<Frame>;
  drop(): void;
}

/** The server's side of the cookie. Each of `faults` is the status of one answer, and `gate` holds answers back. */
interface Jar {
  held: string | null;
  dead: string[];
  faults: number[];
  gate?: Promise<void>;
  /** Resolves once a request has left the cookie holding `token`. */
  holds(token: string | null): Promise<void>;
}

function setGlobals(values: object): void {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
}

/** Runs `body` with a newly loaded page, which has begun to connect. */
function test(
  name: string,
  body: (page: typeof Connection, peer: Peer, storage: Map<string, string>, jar: Jar) => Promise<void>,
  cookie: Partial<Jar> = {},
) {
  // The cookie's next renewal is always pending.
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const events = new EventEmitter();
    const frames = on(events, "frame");
    let socket: WebSocket;
    const jar: Jar = {
      held: null,
      dead: [],
      faults: [],
      holds: (token) => new Promise((resolve) => events.on("cookie", () => jar.held === token && resolve())),
      ...cookie,
    };
    async function answer({ headers }: Request): Promise<Response> {
      await jar.gate;
      if (jar.faults.length) return new Response("No.", { status: jar.faults.shift() });
      const offers = [headers.get("Upcard-Token"), jar.held, headers.get("Upcard-Spare")];
      jar.held = offers.find((token) => token && !jar.dead.includes(token)) ?? null;
      events.emit("cookie");
      return Response.json({ token: jar.held });
    }
    const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      if (request.url.endsWith(`/session/${location.port}`)) return answer(request);
      const upgrade = Deno.upgradeWebSocket(request);
      socket = upgrade.socket;
      socket.onmessage = ({ data }) => events.emit("frame", JSON.parse(data));
      return upgrade.response;
    });
    const peer: Peer = {
      next: async () => (await frames.next()).value![0],
      send: (message) => socket.send(JSON.stringify(message)),
      ok: ({ id }, fields) => peer.send({ type: "ok", id, ...fields }),
      refuse: ({ id }, code, fields) => peer.send({ type: "error", id, code, message: "No.", ...fields }),
      async greet() {
        const hello = await peer.next();
        strictEqual(hello.type, "hello");
        peer.ok(hello, { token: hello.token ?? "t1", player: PLAYER, rooms: ["a"] });
        return hello;
      },
      drop: () => socket.close(),
    };
    const storage = new Map<string, string>();
    setGlobals({
      location: new URL(`http://127.0.0.1:${server.addr.port}`),
      document: new EventTarget(),
      localStorage: { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) },
    });
    const page: typeof Connection = await import(`./connection.ts?${encodeURIComponent(name)}`);
    const late = Promise.withResolvers<void>();
    const timer = setTimeout(() => late.reject(new Error("What the test waited for never came.")), PATIENCE_MS);
    try {
      page.connect();
      await Promise.race([body(page, peer, storage, jar), late.promise]);
    } finally {
      clearTimeout(timer);
      page.signOut("signed_out");
      await server.shutdown();
    }
  });
}

const until = (page: typeof Connection, wanted: string) =>
  new Promise<void>((resolve) => page.status.subscribe((status) => status === wanted && resolve()));

test("a request waits for the greeting, whose token is kept", async (page, peer, storage) => {
  const reply = page.request("lobby", {});
  strictEqual((await peer.greet()).token, undefined);
  const frame = await peer.next();
  peer.ok(frame, { lobby: { online: 3 } });
  deepStrictEqual([frame.type, (await reply).lobby.online], ["lobby", 3]);
  deepStrictEqual([page.me.value, storage.get("upcard.token")], [PLAYER, '"t1"']);
});

test("replies find their requests in any order", async (page, peer) => {
  await peer.greet();
  const [first, second] = [page.request("record", { room: "a", game: 1 }), page.request("peek", { room: "b" })];
  const frames = [await peer.next(), await peer.next()];
  peer.refuse(frames[1], "no_room");
  peer.ok(frames[0], { record: "a's" });
  await rejects(second, { code: "no_room", message: "No.", resent: false });
  strictEqual((await first).record, "a's");
});

test("after a drop it signs in again, and resends only what cannot take effect twice", async (page, peer) => {
  await peer.greet();
  const said = page.request("say", { room: "a", text: "Hello" });
  const moved = page.request("move", { room: "a", version: 1, move: { kind: "pass" } });
  await peer.next();
  const move = await peer.next();
  peer.drop();
  await rejects(said, { code: "connection_lost" });
  strictEqual(page.status.value, "offline");
  strictEqual((await peer.greet()).token, "t1");
  deepStrictEqual(await peer.next(), move);
  peer.refuse(move, "stale");
  await rejects(moved, { code: "stale", resent: true });
});

test(
  "rooms are rejoined ahead of what waited, and a request that was never sent is not given up",
  async (page, peer) => {
    await peer.greet();
    await until(page, "online");
    peer.drop();
    await until(page, "offline");
    const created = page.request("create", {});
    const joined = new Promise((resolve) => page.whenOnline(() => resolve(page.request("join", { room: "a" }))));
    await peer.next();
    peer.drop();
    await peer.greet();
    const frames = [await peer.next(), await peer.next()];
    deepStrictEqual(frames.map(({ type }) => type), ["join", "create"]);
    frames.forEach((frame) => peer.ok(frame));
    await Promise.all([created, joined]);
  },
);

test("a request that is put off briefly is sent again, and the page says so meanwhile", async (page, peer) => {
  await peer.greet();
  const reply = page.request("rooms", {});
  const frame = await peer.next();
  peer.refuse(frame, "unavailable", { retry_after: 0.01 });
  deepStrictEqual(await peer.next(), frame);
  strictEqual(page.stalled.value, true);
  peer.ok(frame, { rooms: [] });
  await reply;
  strictEqual(page.stalled.value, false);
});

test("a long wait is reported, and so is a short one for what must not be repeated", async (page, peer) => {
  await peer.greet();
  const long = page.request("rooms", {});
  peer.refuse(await peer.next(), "rate_limited", { retry_after: 4 });
  await rejects(long, { code: "rate_limited", retryAfter: 4 });
  const once = page.request("create", {});
  peer.refuse(await peer.next(), "unavailable", { retry_after: 0.01 });
  await rejects(once, { code: "unavailable", resent: false });
});

test("a busy coach is asked once for a hint and five times for a review, with no banner", async (page, peer) => {
  await peer.greet();
  const hint = page.request("hint", { room: "a" });
  peer.refuse(await peer.next(), "unavailable", { retry_after: 0.01 });
  await rejects(hint, { resent: false });
  const review = page.request("review_game", { room: "a", game: 1 });
  for (let tries = 0; tries < 5; tries++) {
    peer.refuse(await peer.next(), "unavailable", { retry_after: 0.01 });
    strictEqual(page.stalled.value, false);
  }
  await rejects(review, { code: "unavailable", resent: true });
});

test("a message too large for the server, in bytes, is never sent", async (page, peer) => {
  await peer.greet();
  await rejects(page.request("say", { room: "a", text: "é".repeat(2048) }), { code: "bad_request" });
  const next = page.request("ping", {});
  const frame = await peer.next();
  strictEqual(frame.type, "ping");
  peer.ok(frame);
  await next;
});

test("views in pushes, replies and refusals are all heard, until the listener stops", async (page, peer) => {
  await peer.greet();
  const heard: number[] = [];
  const stop = page.onPush("view", ({ view }) => heard.push(view.version));
  const view = (version: number) => ({ view: { version } });
  const [joined, refused, late] = ["a", "b", "c"].map((room) => page.request("join", { room }));
  const frames = [await peer.next(), await peer.next(), await peer.next()];
  peer.send({ type: "view", ...view(1) });
  peer.ok(frames[0], view(2));
  peer.refuse(frames[1], "stale", view(3));
  await Promise.all([joined, rejects(refused)]);
  stop();
  peer.ok(frames[2], view(4));
  await late;
  deepStrictEqual(heard, [1, 2, 3]);
});

test("a room from an older node gets the policy of its kind, and any other keeps its own", async (page, peer) => {
  await peer.greet();
  const [joined, listed] = [page.request("join", { room: "a" }), page.request("rooms", {})];
  peer.ok(await peer.next(), { view: { kind: "lobby" } });
  peer.ok(await peer.next(), { rooms: [{ kind: "friend" }, { kind: "friend", policy: { chat: "phrases" } }] });
  strictEqual((await joined).view.policy.strangers, true);
  deepStrictEqual((await listed).rooms.map(({ policy }) => policy.chat), ["text", "phrases"]);
});

test("a refused token is kept until the player starts afresh", async (page, peer, storage) => {
  await peer.greet();
  await until(page, "online");
  peer.drop();
  const hello = await peer.next();
  const waiting = page.request("rooms", {});
  peer.refuse(hello, "bad_token");
  await rejects(waiting, { code: "connection_lost" });
  await rejects(page.request("rooms", {}), { code: "bad_token" });
  deepStrictEqual([page.signedOutBecause.value, storage.get("upcard.token")], ["unknown", '"t1"']);
  page.becomeNewGuest();
  strictEqual((await peer.greet()).token, undefined);
  await until(page, "online");
});

test("a guest that another tab stored first is the one that is kept", async (page, peer, storage) => {
  storage.set("upcard.token", '"theirs"');
  await peer.greet();
  strictEqual((await peer.next()).token, "theirs");
  notStrictEqual(page.status.value, "online");
});

test("a server that turns the page away is quoted, and tried again", async (page, peer) => {
  peer.refuse(await peer.next(), "rate_limited", { retry_after: 0.01 });
  await peer.greet();
  strictEqual(page.refusal.value, "No.");
  await until(page, "online");
  strictEqual(page.refusal.value, "");
});

test("a new guest is told that the server is short of space", async (page, peer) => {
  peer.refuse(await peer.next(), "unavailable", { reason: "server_full", retry_after: 0.01 });
  await peer.next();
  strictEqual(page.refusal.value, "No.");
});

test("with no token it waits for the cookie, through failures, and is that player", async (page, peer, storage) => {
  const waiting = page.request("rooms", {});
  strictEqual((await peer.greet()).token, "kept");
  peer.ok(await peer.next());
  await waiting;
  strictEqual(storage.get("upcard.token"), '"kept"');
}, { held: "kept", faults: [503, 404, 502, 404] });

const slow = Promise.withResolvers<void>();
test("a token from another tab ends the wait for the cookie, and replaces it", async (page, peer, _, jar) => {
  page.becomePlayer("theirs");
  strictEqual((await peer.greet()).token, "theirs");
  slow.resolve();
  await jar.holds("theirs");
  strictEqual(page.token.value, "theirs");
}, { held: "kept", gate: slow.promise });

test("a guest made for want of a newer node gives way to the cookie's player", async (_, peer, __, jar) => {
  strictEqual((await peer.greet()).token, undefined);
  strictEqual((await peer.greet()).token, "kept");
  strictEqual(jar.held, "kept");
}, { held: "kept", faults: [404, 404, 404] });

for (const status of [200, 403]) {
  test(`a proxy that answers ${status} for the cookie shuts nobody out`, async (page, peer) => {
    await peer.greet();
    await until(page, "online");
  }, { faults: Array(100).fill(status) });
}

test("the cookie follows a new guest, a sign-in and a sign-out", async (page, peer, _, jar) => {
  await Promise.all([peer.greet(), jar.holds("t1")]);
  page.becomePlayer("t2");
  await Promise.all([peer.greet(), jar.holds("t2")]);
  jar.dead.push("t2");
  peer.send({ type: "signed_out", reason: "signed_out" });
  await jar.holds(null);
  deepStrictEqual([page.status.value, page.me.value], ["signed_out", null]);
});

test("where storage is blocked, a tab follows the cookie instead of overwriting it", async (_, peer, storage, jar) => {
  await Promise.all([peer.greet(), jar.holds("t1")]);
  storage.delete("upcard.token");
  jar.held = "theirs";
  const looking = setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 20);
  let frame = await peer.next();
  while (frame.type === "ping") frame = await peer.next();
  clearInterval(looking);
  deepStrictEqual([frame.token, jar.held], ["theirs", "theirs"]);
});

test("a tab that stays open renews its cookie by itself", async (_, peer, __, jar) => {
  const real = setTimeout;
  setGlobals({ setTimeout: (act: () => void, wait: number) => real(act, wait >= 3_600_000 ? 0 : wait) });
  try {
    await Promise.all([peer.greet(), jar.holds("t1")]);
    jar.held = null;
    await jar.holds("t1");
  } finally {
    setGlobals({ setTimeout: real });
  }
});

test("a play-out hears its own progress, and is not sent again once it is unwanted", async (page, peer) => {
  await peer.greet();
  const plays = Array(LINE_PLAYS).fill({ seat: 0, kind: "draw_discard", card: "As" });
  const asked = { dealer: 0, dealt: [], upcard: "As", plays, moves: [] };
  const [unwanted, heard] = [new AbortController(), [] as number[]];
  page.request("play_out", asked, { signal: unwanted.signal, progress: () => heard.push(-1) });
  const wanted = page.request("play_out", asked, { progress: ({ done }) => heard.push(done) });
  const frames = [await peer.next(), await peer.next()];
  unwanted.abort();
  for (const { id } of frames) peer.send({ type: "playing_out", request: id, play_out: { done: 100 } });
  peer.drop();
  await peer.greet();
  const again = await peer.next();
  strictEqual(again.id, frames[1].id);
  peer.ok(again, { play_out: { done: 1000 } });
  deepStrictEqual([(await wanted).play_out.done, heard], [1000, [100]]);
});
