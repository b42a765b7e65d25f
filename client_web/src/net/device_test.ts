import { deepStrictEqual } from "node:assert";
import { deviceName } from "./device.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/15.4 Safari/605.1.15`;

Deno.test("a device is named by what it is, not by what it passes for", () => {
  const cases: [string, number, string, string][] = [
    [MAC, 0, "Safari", "Mac"],
    [MAC, 5, "Safari", "iPad"],
    [`Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) ${WEBKIT} CriOS/120 Safari/604.1`, 5, "Chrome", "iPhone"],
    [`Mozilla/5.0 (Windows NT 10.0) ${WEBKIT} Chrome/120.0 Safari/537.36 Edg/120.0`, 10, "Edge", "Windows"],
    [`Mozilla/5.0 (Linux; Android 10; K) ${WEBKIT} Chrome/120.0 Mobile Safari/537.36`, 5, "Chrome", "Android"],
    ["Mozilla/5.0 (X11; Linux x86_64; rv:100.0) Gecko/20100101 Firefox/100.0", 0, "Firefox", "Linux"],
    ["", 0, "", ""],
  ];
  for (const [userAgent, maxTouchPoints, browser, system] of cases) {
    deepStrictEqual(deviceName({ userAgent, maxTouchPoints }), { browser, system });
  }
});
