import { isolated } from "../isolated.ts";

export const text = {
  notify: "Tell me when it is my turn",
  notifyHelp: "A notification on this device, when a friend has played and you are away.",
  refused: "The browser did not allow notifications. You can allow them in its settings for this site.",
  failed: "This browser could not set up notifications.",
  yourTurn: "Your turn",
  waiting: (opponent: string) => `${isolated(opponent)} is waiting for you at the table.`,
};
