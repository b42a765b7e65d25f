// What a device is called in its player's list. The server is told these two words, and no more.

const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OP[RT]\//,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /AppleWebKit/,
};
const SYSTEMS = {
  iPad: /iPad/,
  iPhone: /iPhone/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export function deviceName(
  { userAgent, maxTouchPoints }: { userAgent: string; maxTouchPoints: number } = navigator,
): { browser: string; system: string } {
  const among = (names: Record<string, RegExp>) => Object.keys(names).find((name) => names[name].test(userAgent)) ?? "";
  const system = among(SYSTEMS);
  // An iPad says that it is a Mac.
  return { browser: among(BROWSERS), system: system === "Mac" && maxTouchPoints > 1 ? "iPad" : system };
}
