import { deepStrictEqual, ok } from "node:assert";
import { dirname, join } from "node:path";
import { walk } from "../build/files.ts";

/** What each module imports: at once, lazily, or only for its types. */
const imports = new Map(
  walk("src").filter((file) => /\.tsx?$/.test(file)).map((file) => {
    const found = Deno.readTextFileSync(file).matchAll(/(?:from |import[ (])"([.#][^"]+)"/g);
    const resolved = (path: string) =>
      path[0] === "#" ? path.replace("#text", "src/text/en") : join(dirname(file), path);
    return [file, [...found].map(([, path]) => resolved(path))];
  }),
);

function circles(graph: Map<string, string[]>): string[] {
  const seen = new Set<string>();
  function visit(file: string, trail: string[]): string[] {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(" > ")];
    if (seen.has(file)) return [];
    seen.add(file);
    return graph.get(file)?.flatMap((next) => visit(next, [...trail, file])) ?? [];
  }
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

Deno.test("no module imports itself, however indirectly", () => {
  deepStrictEqual(circles(new Map([["a", ["b"]], ["b", ["c"]], ["c", ["b"]]])), ["b > c > b"]);
  ok(imports.get("src/main.tsx")!.includes("src/App.tsx"));
  deepStrictEqual(circles(imports), []);
});

Deno.test("words are imported through #text/, so that they can be translated", () => {
  const direct = [...imports.keys()].filter((file) => /from "[^"]*text\/en\//.test(Deno.readTextFileSync(file)));
  deepStrictEqual(direct, []);
});
