/** The addresses of the two sheets of card faces, filled in by the build. */
declare const FACE_SHEETS: { pips: string; courts: string };

declare module "*.css";
