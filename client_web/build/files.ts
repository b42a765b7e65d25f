import { createHash } from "node:crypto";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { dirname, extname, join } from "node:path";

/** The built site: the content of each file, by its address. */
export type Files = Map<string, Uint8Array | string>;

const ALREADY_COMPRESSED = [".png", ".woff2"];

export function digest(parts: (Uint8Array | string)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

/** Adds a file under an address that changes with its content, so that browsers may keep it for ever. */
export function addHashed(files: Files, name: string, content: Uint8Array | string): string {
  const suffix = extname(name);
  const address = `/assets/${name.slice(0, -suffix.length)}-${digest([content]).slice(0, 8)}${suffix}`;
  files.set(address, content);
  return address;
}

/** Every file below `folder`, in a fixed order. */
export function walk(folder: string): string[] {
  return [...Deno.readDirSync(folder)]
    .flatMap((entry) => entry.isDirectory ? walk(join(folder, entry.name)) : [join(folder, entry.name)])
    .sort();
}

/** Writes each file beside its gzip and Brotli forms. Browsers accept Brotli only over HTTPS. */
export function writeCompressed(files: Files, folder: string): void {
  for (const [address, content] of files) {
    const path = join(folder, address);
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(path, bytes);
    if (ALREADY_COMPRESSED.includes(extname(path))) continue;
    // Z_FILTERED suits the figures in card art, and the default suits code.
    const forms = [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED].map((strategy) =>
      gzipSync(bytes, { level: 9, strategy })
    );
    Deno.writeFileSync(`${path}.gz`, forms.sort((a, b) => a.length - b.length)[0]);
    Deno.writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }));
  }
}
