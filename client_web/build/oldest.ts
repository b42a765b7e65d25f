/** The oldest browsers that the page works in. `tools/compat` holds it to them. */
export const OLDEST = { safari: "15.4", chrome: "100", firefox: "99" };
