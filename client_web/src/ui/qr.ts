import { encode } from "uqr";

/** The dark and light squares of a QR code, with the quiet border that scanners need. */
export function modules(value: string): boolean[][] {
  return encode(value, { border: 3 }).data;
}
