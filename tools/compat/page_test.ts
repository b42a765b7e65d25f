// Holds the page to the oldest browsers that it claims. Build the page first.
import type { BrowserName } from "@mdn/browser-compat-data/types";
import { deepStrictEqual, ok } from "node:assert";
import { join } from "node:path";
import ts from "typescript";
import { walk } from "../../client_web/build/files.ts";
import { OLDEST } from "../../client_web/build/oldest.ts";
import { ALLOWED } from "./allowed.ts";
import { entry, lacking, type Use } from "./data.ts";
import { tooNewInBundle, tooNewInSource } from "./script.ts";
import { tooNewInStyles } from "./styles.ts";

const CLIENT = join(import.meta.dirname!, "../../client_web");
const BUILT = join(CLIENT, "../server/upcard/web");

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: "preact",
  paths: { "#text/*": [join(CLIENT, "src/text/en/*")] },
  types: [],
};

const features = (uses: Use[]) => uses.map(({ feature }) => feature.split(".").slice(-2).join("."));

const isAllowed = ({ feature, where }: Use) =>
  ALLOWED.some((allowed) =>
    allowed.features.some((each) => `${feature}.`.startsWith(`${each}.`)) && allowed.where?.test(where) !== false
  );

Deno.test("the page uses nothing that its oldest browsers lack", () => {
  const sources = walk(join(CLIENT, "src")).filter((path) => /(?<!_test)\.tsx?$/.test(path));
  const { found, names } = tooNewInSource(ts.createProgram(sources, OPTIONS));
  const built = (suffix: string) =>
    walk(BUILT).filter((path) => path.endsWith(suffix)).map((path) => Deno.readTextFileSync(path));
  found.push(...built(".js").flatMap((code) => tooNewInBundle(code, names)), ...built(".css").flatMap(tooNewInStyles));
  const faults = found
    .filter((use) => !isAllowed(use))
    .map(({ feature, where }) => `${feature} in ${where}: not in ${lacking(feature).join(", ")}`);
  const advice = "Do without it, or say in tools/compat/allowed.ts what those browsers get instead.";
  if (faults.length) throw new Error([...new Set(faults.sort()), advice].join("\n"));
});

Deno.test("the page turns away just the browsers that are older", () => {
  const condition = "(accent-color: red) and (mix-blend-mode: plus-lighter)";
  for (const file of ["main.tsx", "start.css"]) {
    ok(Deno.readTextFileSync(join(CLIENT, "src", file)).includes(condition));
  }
  const since = (feature: string, browser: BrowserName) =>
    [entry(feature)!.__compat!.support[browser]!].flat().at(-1)!.version_added;
  deepStrictEqual(OLDEST, {
    safari: since("css.properties.accent-color", "safari"),
    chrome: since("css.properties.mix-blend-mode.plus-lighter", "chrome"),
    firefox: since("css.properties.mix-blend-mode.plus-lighter", "firefox"),
  });
});

Deno.test("what is too new is found in source, by its type", () => {
  const code = `
    [1].toSorted(), [1].at(-1), structuredClone({ toSorted: 1 }).toSorted, [1].map(String);
    document.forms[0]?.requestSubmit(), AbortSignal.timeout(1), Object.groupBy([], String), new Set().values().map(String);
    new Intl.Segmenter(), window.requestIdleCallback(() => {}), document.body.ariaLabel;
    const { canParse } = URL, page = <search inert onScrollEnd={canParse} />;`;
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (path) => path.endsWith("sample.tsx") ? code : readFile(path);
  deepStrictEqual(features(tooNewInSource(ts.createProgram(["sample.tsx"], OPTIONS, host)).found), [
    ...["Array.toSorted", "HTMLFormElement.requestSubmit", "AbortSignal.timeout_static", "Object.groupBy"],
    ...["Iterator.map", "Intl.Segmenter", "Window.requestIdleCallback", "Element.ariaLabel", "URL.canParse_static"],
    ...["elements.search", "global_attributes.inert", "Element.scrollend_event"],
  ]);
});

Deno.test("what is too new is found in a bundle, by its name", () => {
  const code =
    `a.toSorted(),a.at(1),Promise.try(f),new RegExp("(?<!a)b"),new RegExp("a","v"),new Highlight,({union:1}).union`;
  deepStrictEqual(features(tooNewInBundle(code, new Set())), [
    ...["Array.toSorted", "Promise.try", "regular_expressions.lookbehind_assertion", "RegExp.unicodeSets"],
    "api.Highlight",
  ]);
});

Deno.test("what is too new is found in styles, unless it has a fallback", () => {
  const fine = `a{height:1vh;height:1dvh;-webkit-user-select:none;user-select:none}@supports(top:1lh){a{top:1lh}}`;
  deepStrictEqual(tooNewInStyles(fine), []);
  const css =
    `a:has(b){text-wrap:balance;--w:1cqw;overflow:clip;color:color-mix(in srgb,red,blue);top:0;top:calc(var(--a)*1dvh)}
    @container (min-width:1px){}@media (width>1px){}`;
  deepStrictEqual(features(tooNewInStyles(css)), [
    ...["selectors.has", "properties.text-wrap", "length.container_query_length_units", "overflow.clip"],
    ...["color.color-mix", "length.viewport_percentage_units_dynamic", "at-rules.container", "media.range_syntax"],
  ]);
});
