/** What the HTML document says by itself. The build writes it in, so it is no part of the script. */
export const text = {
  description: "Play gin rummy with a friend, a stranger or a bot. Free, with no sign-up and no adverts.",
  needsScript: (site: string) => `${site} needs JavaScript to deal the cards. Please turn it on for this site.`,
  tooOld: (site: string, { safari, chrome, firefox }: Record<string, string>) =>
    `This browser is too old for ${site}, which needs at least Safari ${safari}, Chrome or Edge ${chrome}, or Firefox ` +
    `${firefox}. Please update it, or use another device. On an iPad or iPhone, go to Settings, General, Software Update.`,
  notStarted: (site: string) => `${site} has not loaded yet. If nothing happens, check your connection.`,
  noFiles: "If this lasts, tell whoever runs the site that its files were not found. It needs a host name to itself, " +
    "such as gin.example.com, and does not work under a path such as example.com/gin/.",
};
