/**
 * The address of a card's face, for `<svg viewBox="0 0 240 336"><use href={…} /></svg>`.
 * Its pips and indices take the CSS `color`.
 */
export function faceUrl(card: string): string {
  return `${"JQK".includes(card[0]) ? FACE_SHEETS.courts : FACE_SHEETS.pips}#card-${card}`;
}

/** Fetches the faces ahead of the first deal. */
export function prefetchFaces(): void {
  for (const sheet of Object.values(FACE_SHEETS)) {
    fetch(sheet, { priority: "low" }).then((response) => response.blob()).catch(() => {});
  }
}
