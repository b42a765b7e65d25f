import { strictEqual } from "node:assert";
import { chooseLanguage } from "./choose.ts";

const OFFERED = ["en", "fr", "pt", "pt-BR"];

Deno.test("the reader's first language that is on offer is chosen", () => {
  strictEqual(chooseLanguage(["de", "fr", "en"], OFFERED), "fr");
  strictEqual(chooseLanguage(["en-GB", "fr"], OFFERED), "en");
});

Deno.test("a region's own catalogue comes before its language's", () => {
  strictEqual(chooseLanguage(["pt-br"], OFFERED), "pt-BR");
  strictEqual(chooseLanguage(["pt-PT"], OFFERED), "pt");
});

Deno.test("with none on offer, the default is chosen", () => {
  strictEqual(chooseLanguage(["de"], OFFERED), "en");
  strictEqual(chooseLanguage([], OFFERED), "en");
});
