// A language is a folder of src/text/, which holds translations of some or all of the English files.
import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** English comes first. */
export const LANGUAGES = [
  ...new Set(["en", ...[...Deno.readDirSync("src/text")].flatMap((entry) => entry.isFile ? [] : entry.name).sort()]),
];

/** The file that `#text/<name>` stands for in a language. */
export function textFile(language: string, name: string): string {
  const translated = resolve("src/text", language, name);
  return existsSync(translated) ? translated : resolve("src/text/en", name);
}
