// Addresses that the build fills in.
declare const FACE_SHEETS: { pips: string; courts: string };
declare const SERVICE_WORKER: string;
/** The page's script in each language. */
declare const SCRIPTS: Record<string, string>;

declare module "*.css";
