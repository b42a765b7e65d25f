import * as esbuild from "esbuild";
import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import type { Files } from "./files.ts";

const MAIN = "src/main.tsx";

export interface Bundle {
  script: string;
  /** What the script imports at once, which the page can start fetching alongside it. */
  imports: string[];
  styles: string;
}

/** Swaps each English text file for its translation, where there is one. */
function translation(language: string): esbuild.Plugin {
  return {
    name: "translation",
    setup(build) {
      build.onResolve({ filter: /text\/en\// }, ({ path }) => {
        const translated = resolve("src/text", language, basename(path));
        return existsSync(translated) ? { path: translated } : undefined;
      });
    },
  };
}

/**
 * esbuild makes a file for each set of entry points that share code, which would cut the first download into a dozen.
 * Making each lazy module depend on all of the main one keeps that in one piece.
 */
const oneFirstDownload: esbuild.Plugin = {
  name: "one-first-download",
  setup(build) {
    build.onResolve(
      { filter: /^\./ },
      ({ kind, path, resolveDir }) =>
        kind === "dynamic-import" ? { path: relative(".", resolve(resolveDir, path)), namespace: "lazy" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./${MAIN}"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: resolve("."),
    }));
  },
};

export async function addBundle(files: Files, sheets: typeof FACE_SHEETS, language: string): Promise<Bundle> {
  const address = (path: string) => "/" + relative("site", path).replaceAll("\\", "/");
  const common = {
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["es2022", "safari15.4", "chrome100", "firefox100"],
    outdir: "site",
    plugins: [translation(language)],
  } satisfies esbuild.BuildOptions;

  const app = await esbuild.build({
    ...common,
    entryPoints: [MAIN],
    plugins: [...common.plugins, oneFirstDownload],
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    assetNames: "assets/[name]-[hash]",
    loader: { ".woff2": "file" },
    format: "esm",
    splitting: true,
    metafile: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    define: { FACE_SHEETS: JSON.stringify(sheets) },
  });
  // A service worker has to keep one address, at the root.
  const worker = await esbuild.build({ ...common, entryPoints: { sw: "src/push/worker.ts" } });
  await esbuild.stop();

  const [path, main] = Object.entries(app.metafile.outputs).find(([, output]) => output.entryPoint === MAIN)!;
  const styles = address(main.cssBundle!);
  for (const file of [...app.outputFiles, ...worker.outputFiles]) {
    // The main style sheet already holds the styles of every lazy page.
    if (file.path.endsWith(".css") && address(file.path) !== styles) continue;
    files.set(address(file.path), file.contents);
  }
  const imports = main.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => address(path));
  return { script: address(path), imports, styles };
}
