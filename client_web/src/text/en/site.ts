export const text = {
  name: "Upcard",
  title: "Upcard: gin rummy, free and fair",
  pageTitle: (page: string) => `${page} · Upcard`,
  description: "Play gin rummy with a friend, a stranger or a bot. Free, with no sign-up and no adverts.",
  needsScript: "Upcard needs JavaScript to deal the cards. Please turn it on for this site.",
  close: "Close",
  reload: "Reload",
  notLoaded: "This part of the page did not load.",
  lostMidRequest: "The connection dropped before the server answered. Please check, and try again if need be.",
};
