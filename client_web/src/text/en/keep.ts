export const text = {
  keepSafe: "Only this browser knows your games.",
  makeCode: "Make a recovery code",
  returning: "Played here before?",
  useCode: "Use your recovery code",
};
