// Prints a module that passes the type check only if each translated file has the entries and types of the English one.
import { LANGUAGES } from "./languages.ts";

for (const language of LANGUAGES.slice(1)) {
  for (const { name } of Deno.readDirSync(`src/text/${language}`)) {
    if (!name.endsWith(".ts")) continue;
    const [translated, english] = [language, "en"].map((folder) => `import("./src/text/${folder}/${name}")`);
    console.log(`(await ${translated}).text satisfies typeof ${english}.text;`);
  }
}
