// What other pages say about keeping one's games, as one download.
export { Offer } from "./Offer.tsx";
export { MakePasskey, UsePasskey } from "./PasskeyButtons.tsx";
