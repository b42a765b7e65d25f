import { isolated } from "../isolated.ts";

export const text = {
  nameHelp: "Opponents see it, and so does the leaderboard.",
  save: "Save",
  saved: "Saved.",

  devices: "Your devices",
  devicesHelp: "There is no account and no password: this browser remembers who you are.",
  deviceCount: (count: number) =>
    count > 1 ? `You are signed in on ${count} devices.` : "You play on this device only.",
  addDevice: "Play on another device",
  addDeviceHelp:
    "Scan this with the other device, or open the link there. Keep it to yourself: whoever opens it plays as you.",
  deviceLink: "One-time link",
  deviceQr: "QR code of the one-time link",
  expiresIn: (time: string) => `It works once, and for ${time} more.`,
  expired: "That link has expired.",
  newLink: "Make a new link",
  signOutOthers: "Sign out other devices",
  signOutTitle: "Sign out your other devices?",
  signOutHelp:
    "This one stays signed in. The others will need a new link or your recovery code. If a device was lost or stolen, make a new recovery code too.",

  recovery: "Recovery code",
  recoveryHelp: "If this browser’s storage is ever cleared, a recovery code is the only way back to your games.",
  hasCode: "You have made one. Making another stops the old one from working.",
  noCode: "You have not made one yet.",
  makeCode: "Make a recovery code",
  replaceCode: "Make a new recovery code",
  replaceTitle: "Replace your recovery code?",
  replaceHelp: "The code that you have now will stop working.",
  yourCode: "Your recovery code",
  keepCode: "Write it down or save it now, as it cannot be shown again. Anyone who has it can play as you.",
  saveCode: "Save as a file",
  codeFile: (code: string, address: string) => `Your Upcard recovery code: ${code}\nEnter it at ${address}\n`,
  haveCode: "Enter a code",

  notifications: "Notifications",
  blocked: "Blocked players",
  blockedHelp: "You are never paired with these players.",
  unblock: "Unblock",
  unblockLabel: (name: string) => `Unblock ${isolated(name)}`,

  data: "Your data",
  retention: (unjoined: string, unfinished: string, player: string) => [
    `A table that nobody joins is kept for ${unjoined}.`,
    `An unfinished game is kept for ${unfinished} from its last move.`,
    `You and your finished games are kept for ${player} from your last visit.`,
  ],
  export: "Download all my data",
  delete: "Delete me",
  deleteTitle: "Delete yourself for good?",
  deleteHelp: "Your name, rating, history and codes will be erased, and your unfinished games given up. " +
    "Opponents keep their own history, without your name. This cannot be undone.",
  deleteConfirm: "Delete me for good",

  linkTitle: "Bring your games here",
  linkHelp: "Enter your recovery code. Or, on the device that you played on before, choose You, then Profile, " +
    "then “Play on another device”.",
  linkOpened: "This link signs this browser in as you, with your games, history and rating.",
  code: "Recovery code or link",
  useCode: "Continue on this device",
  replacing: (name: string) =>
    `This browser has games of its own, as ${isolated(name)}. They will be left behind, unless you first make ` +
    "a recovery code for them.",
  welcome: (name: string) => `Welcome back, ${isolated(name)}`,
  welcomeHelp: "Your games and history are now on this device.",
  toGames: "Go to your games",
  wrongCode: "That code is not right, or has been used or replaced, or has expired.",
  unreachable: "The server could not be reached. Please try again.",

  signedOut: {
    unknown: [
      "We do not recognise this browser",
      "It may have been signed out from another device, or away for so long that its player was removed.",
    ],
    signed_out: ["You have been signed out", "This was done from another of your devices."],
    deleted: ["You have been deleted", "Your name, rating and history are gone. Thank you for playing."],
    banned: ["You cannot play here", "The operator of this site has banned this player."],
  },
  startAfresh: "Start afresh as a new player",
};
