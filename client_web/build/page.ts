import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { pathToFileURL } from "node:url";
import type * as Document from "#text/document.ts";
import type * as Site from "#text/site.ts";
import type { Bundle } from "./bundle.ts";
import { addHashed, type Files } from "./files.ts";
import { textFile } from "./languages.ts";
import { OLDEST } from "./oldest.ts";

const FELT = "#17493a";
/** The server fills this in, as it does the other blanks in double braces. */
const NAME = "{{name}}";

function escaped(words: string): string {
  return words.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Adds the one HTML page, the icons, and the manifest that lets a phone install the site. */
export async function addPage(files: Files, bundle: Bundle, language: string): Promise<void> {
  const load = (file: string) => import(pathToFileURL(textFile(language, file)).href);
  const { text: site }: typeof Site = await load("site.ts");
  const { text }: typeof Document = await load("document.ts");
  const icon = Deno.readTextFileSync("public/icon.svg");
  await initWasm(Deno.readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  // Phones cut their own shape out of an icon, so theirs has square corners.
  const square = icon.replace(/ rx="\d+"/, "");
  const png = (size: number) => new Resvg(square, { fitTo: { mode: "width", value: size } }).render().asPng();
  const icons = [192, 512].map((size) => {
    files.set(`/icon-${size}.png`, png(size));
    return { src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" };
  });

  const manifest = {
    id: "/",
    name: NAME,
    description: text.description,
    lang: language,
    start_url: "/",
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    icons,
  };
  files.set("/manifest.webmanifest", JSON.stringify(manifest));
  files.set("/robots.txt", Deno.readTextFileSync("public/robots.txt"));

  const blanks: Record<string, string> = {
    language,
    felt: FELT,
    title: escaped(site.title(NAME)),
    description: escaped(text.description),
    needsScript: escaped(text.needsScript(NAME)),
    tooOld: escaped(text.tooOld(NAME, OLDEST)),
    notStarted: escaped(text.notStarted(NAME)),
    noFiles: escaped(text.noFiles),
    reload: escaped(site.reload),
    icon: addHashed(files, "icon.svg", icon),
    styles: bundle.styles,
    script: bundle.script,
  };
  files.set("/index.html", Deno.readTextFileSync("public/index.html").replace(/\$(\w+)/g, (_, name) => blanks[name]));
}
