/** Fetches the faces ahead of the first deal. */
export function prefetchFaces(): void {
  for (const sheet of Object.values(FACE_SHEETS)) {
    fetch(sheet, { priority: "low" }).then((response) => response.blob()).catch(() => {});
  }
}
