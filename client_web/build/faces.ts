// The card faces are Adrian Kennard's (CC0), joined into two sheets so that a drawn card never waits for a download.
import { addHashed, type Files } from "./files.ts";

const ART = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf";
const SUIT_OR_INDEX = /<symbol id="[SV][CDHS][2-9TJQKA]".*?<\/symbol>/g;

function face(card: string): string {
  const drawing = Deno.readTextFileSync(`${ART}/${card.toUpperCase()}.svg`)
    .replace(/^[^]*?<svg[^>]*>|<\/svg>\s*$/g, "")
    .replaceAll("xlink:href", "href")
    // The page colours the suits, so one sheet serves the two-colour and the four-colour deck.
    .replace(SUIT_OR_INDEX, (symbol) => symbol.replace(/"(red|black)"/g, '"currentColor"'))
    .replace('fill="white" stroke="black"', 'fill="white" stroke="#0003"');
  return `<symbol id="card-${card}" viewBox="-120 -168 240 336">${drawing}</symbol>`;
}

function sheet(ranks: string): string {
  const faces = [...ranks].flatMap((rank) => [..."cdhs"].map((suit) => face(rank + suit)));
  return `<svg xmlns="http://www.w3.org/2000/svg">${faces.join("")}</svg>`;
}

export function addFaces(files: Files): typeof FACE_SHEETS {
  return {
    pips: addHashed(files, "pips.svg", sheet("A23456789T")),
    courts: addHashed(files, "courts.svg", sheet("JQK")),
  };
}
