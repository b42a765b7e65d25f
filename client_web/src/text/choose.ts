/** The first of the reader's languages that is on offer, "fr" serving for "fr-CA". Failing that, the first on offer. */
export function chooseLanguage(wanted: readonly string[], offered: string[]): string {
  const find = (tag: string) => offered.find((language) => language.toLowerCase() === tag.toLowerCase());
  return wanted.map((tag) => find(tag) ?? find(tag.split("-")[0])).find(Boolean) ?? offered[0];
}
