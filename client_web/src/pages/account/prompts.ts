// What other pages say about keeping one's games, as one download.
export { HomeNote } from "./HomeNote.tsx";
export { Offer } from "./Offer.tsx";
