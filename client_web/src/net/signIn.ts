import { text } from "#text/account.ts";
import { token } from "./connection.ts";
import { PROTOCOL } from "./constants.ts";
import type { ErrorReply, HelloReply, PlayerView } from "./messages.ts";
import { refusalWords } from "./refusals.ts";
import { openSocket } from "./socket.ts";

/** Signs this browser in with a link or recovery code. It has a socket of its own, so a wrong code changes nothing. */
export function signInWithCode(code: string): Promise<PlayerView> {
  const socket = openSocket();
  return new Promise<PlayerView>((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", id: "code", protocol: PROTOCOL, code }));
    socket.onclose = () => reject(new Error(text.unreachable));
    socket.onmessage = ({ data }) => {
      const reply: ErrorReply | (HelloReply & { type: "ok" }) = JSON.parse(data);
      if (reply.type === "error") {
        return reject(new Error(reply.code === "bad_token" ? text.wrongCode : refusalWords(reply)));
      }
      if (reply.type !== "ok") return;
      token.value = reply.token;
      resolve(reply.player);
    };
  }).finally(() => socket.close());
}
