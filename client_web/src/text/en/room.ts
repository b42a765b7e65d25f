import { isolated } from "../isolated.ts";

export const text = {
  invited: (host: string) => `${isolated(host)} invites you to gin rummy`,
  yourName: "Your name",
  badName: (most: number) => `A name needs from 1 to ${most} visible characters.`,
  sitDown: "Sit down",
  rules: (preset: string) => `The rules: ${preset}`,
  learn: "New to the game? Read how to play",

  ready: "Your table is ready",
  sendLink: "Send this link to your friend. The first person to sit down gets the seat.",
  link: "Link to this table",
  message: "Come and play gin rummy with me:",
  qr: "QR code of the link to this table",
  scan: "Or let them scan this.",
  waiting: "Waiting for your friend…",
  kept: (days: string) => `You can close this page and come back. The table is kept for ${days} if nobody sits down.`,
  playingAs: "Your friend will see you as",
  rename: "Change your name",
  save: "Save",

  satDown: (guest: string) => `${isolated(guest)} has sat down`,
  deal: "Deal the cards",
  freeSeat: "Free the seat",
  freeTitle: "Free the seat?",
  freeHelp: (guest: string) => `${isolated(guest)} will leave the table, and the link will work for someone else.`,
  cancel: "Cancel this table",
  cancelTitle: "Cancel this table?",
  cancelHelp: "The link will stop working.",
  keep: "Keep it",

  closed: {
    unknown: [
      "There is no seat at this table",
      "Both seats may be taken, or the link may have expired or been cut short.",
    ],
    freed: ["The host has freed your seat", "They may have been expecting someone else."],
    gone: ["This table has closed", "It was cancelled, or has expired."],
  },
  startOwn: "Start a table of your own",
  otherDevice: "Is this your game, begun on another device?",
  bringOver: "Bring your games here",
  trouble: "The table could not be opened",
};
