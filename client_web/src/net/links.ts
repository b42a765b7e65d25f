import { server } from "./connection.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** The full address of a page, as another device can reach it. */
export function linkTo(path: string): string {
  const lan = LOOPBACK.test(location.hostname) && server.value.lan_url;
  return new URL(path, lan || location.origin).href;
}

/** Whether links from here open on this computer alone. */
export function linksAreLocal(): boolean {
  return LOOPBACK.test(new URL(linkTo("/")).hostname);
}
