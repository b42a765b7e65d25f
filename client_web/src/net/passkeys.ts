// The browser's side of passkeys. Safari allows its calls only within a tap, so they take a challenge that is at hand.
import { text } from "#text/keep.ts";
import { request, server, status } from "./connection.ts";
import type { PlayerView, Replies } from "./messages.ts";
import { aside, type Proof } from "./signIn.ts";

export type Challenge = Replies["passkey_challenge"];

/** ES256, EdDSA and RS256. */
const ALGORITHMS = [-7, -8, -257];

function bytes(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
}

function base64url(buffer: ArrayBuffer): string {
  return btoa(String.fromCharCode(...new Uint8Array(buffer))).replaceAll("+", "-").replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Browsers offer none on plain HTTP, and refuse them at a numeric address. */
export function passkeysMayWork(): boolean {
  return "PublicKeyCredential" in globalThis && !/^[\d.]+$|:/.test(location.hostname);
}

export function newChallenge(): Promise<Challenge> {
  return status.peek() === "signed_out"
    ? aside((ask) => ask("passkey_challenge", {}))
    : request("passkey_challenge", {});
}

/** Has the device make a passkey, and gives what `add_passkey` takes. `known` are the ids of those that exist. */
export async function makePasskey({ challenge, site }: Challenge, player: PlayerView, known: string[]) {
  const made = await navigator.credentials.create({
    publicKey: {
      challenge: bytes(challenge),
      rp: { id: site, name: server.value.name },
      user: { id: new TextEncoder().encode(player.id), name: player.name, displayName: player.name },
      pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: "public-key", alg })),
      authenticatorSelection: { residentKey: "required", requireResidentKey: true, userVerification: "preferred" },
      excludeCredentials: known.map((id) => ({ type: "public-key", id: bytes(id) })),
    },
  }).catch((error) => {
    throw new Error(error.name === "InvalidStateError" ? text.hasPasskey : text.notMade);
  }) as PublicKeyCredential;
  const response = made.response as AuthenticatorAttestationResponse;
  return {
    credential: base64url(made.rawId),
    client_data: base64url(response.clientDataJSON),
    attestation: base64url(response.attestationObject),
  };
}

/** Has the player choose one of their passkeys. */
export async function showPasskey({ challenge, site }: Challenge): Promise<Proof> {
  const shown = await navigator.credentials.get({
    publicKey: { challenge: bytes(challenge), rpId: site, userVerification: "preferred" },
  }).catch(() => null) as PublicKeyCredential | null;
  const response = shown?.response as AuthenticatorAssertionResponse;
  if (!shown || !response.userHandle?.byteLength) throw new Error(text.notShown);
  const passkey = {
    id: base64url(shown.rawId),
    client_data: base64url(response.clientDataJSON),
    authenticator_data: base64url(response.authenticatorData),
    signature: base64url(response.signature),
    user: base64url(response.userHandle),
  };
  return { passkey, player: new TextDecoder().decode(response.userHandle) };
}
