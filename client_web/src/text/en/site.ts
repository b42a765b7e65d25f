const number = new Intl.NumberFormat("en");
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

export const text = {
  name: "Upcard",
  title: "Upcard: gin rummy, free and fair",
  pageTitle: (page: string) => `${page} · Upcard`,
  description: "Play gin rummy with a friend, a stranger or a bot. Free, with no sign-up and no adverts.",
  needsScript: "Upcard needs JavaScript to deal the cards. Please turn it on for this site.",
  tooOld: ({ safari, chrome, firefox }: Record<string, string>) =>
    `This browser is too old for Upcard, which needs at least Safari ${safari}, Chrome or Edge ${chrome}, or Firefox ` +
    `${firefox}. Please update it, or use another device. On an iPad or iPhone, go to Settings, General, Software Update.`,
  notStarted: "Upcard has not loaded yet. If nothing happens, check your connection.",

  skip: "Skip to the page",
  navigation: "Main",
  play: "Play",
  howToPlay: "How to play",
  leaderboard: "Leaders",
  you: "You",
  footer: "Free, with no sign-up, adverts or trackers. Card art by Adrian Kennard.",

  close: "Close",
  cancel: "Cancel",
  reload: "Reload",
  retry: "Try again",
  loading: "Loading…",
  notLoaded: "This part of the page did not load.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "It is selected. Copy it with your device’s own Copy.",
  share: "Share",
  shareByText: "By text message",
  shareByEmail: "By email",
  localOnly: "This link opens only on this computer. For other devices, start the server with:",
  backHome: "Back to the home page",

  reconnecting: "Reconnecting…",
  cannotConnect: "Cannot reach the game yet. Still trying… If this lasts, try another network or browser.",
  reconnectNow: "Try now",
  signedOut: "This browser is signed out. Go to the home page to carry on.",
  tooLong: "That is too long to send.",
  lostMidRequest: "The connection dropped before the server answered. Please check, and try again if need be.",

  looking: "Looking for an opponent",
  stopLooking: "Stop",

  notFound: "There is no such page",
  notFoundHelp: "The address may have been mistyped, or cut short when it was copied.",

  number: (value: number) => number.format(value),
  percent: (fraction: number) => `${Math.round(fraction * 100)}%`,
  date: (seconds: number) => new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" }),
  ago: (amount: number, unit: Intl.RelativeTimeFormatUnit) => amount ? relative.format(amount, unit) : "just now",
  days: (days: number) => days === 365 ? "a year" : days === 1 ? "a day" : `${number.format(days)} days`,
  seconds: (seconds: number) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`,
};
