import { isolated } from "../isolated.ts";

export const text = {
  onlyHere: "Only this browser knows your games.",
  makeCode: "Make a recovery code",
  passkeyMade: "Your passkey will bring your games back.",
  returning: "Played here before?",
  useCode: "Use your recovery code",
  welcome: (name: string) => `Welcome back, ${isolated(name)}`,
};
