import { isolated } from "../isolated.ts";

export const text = {
  invited: (host: string) => `${isolated(host)} invites you to gin rummy`,
  yourName: "Your name",
  badName: (most: number) => `A name needs from 1 to ${most} visible characters.`,
  sitDown: "Sit down",
  rules: (preset: string) => `The rules: ${preset}`,
  learn: "New to the game? Read how to play",

  closed: {
    unknown: [
      "There is no seat at this table",
      "Both seats may be taken, or the link may have expired or been cut short.",
    ],
    freed: ["You no longer have a seat here", "The host has freed it, or you have given it up."],
    gone: ["This table has closed", "It was cancelled, or has expired."],
  },
  startOwn: "Start a table of your own",
  otherDevice: "Is this your game, begun on another device?",
  playedBefore: "Played here before?",
  bringOver: "Bring your games here",
  trouble: "The table could not be opened",
};
