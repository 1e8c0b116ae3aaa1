// Joins the compiler's declarations into one file that imports nothing. The packages that do so need TypeScript 6 or older.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const STATEMENT =
  /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?(?:export )?((?:declare )?(?:interface|type|const|class|function) (\w+).*(?:\n[ }\])>].*)*)/gm;
const NAME = /\/\*[\s\S]*?\*\/|import\("([^"]+)"\)\.(\w+)|"[^"]*"|\b[A-Z]\w*/g;

/** What src/index.ts exports, with all that it refers to. */
export function declarations() {
  const out = mkdtempSync(join(tmpdir(), "declarations-"));
  const flags = "--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir . --outDir".split(" ");
  const read = (file) => readFileSync(join(out, file.replace(/\.ts$/, ".d.ts")), "utf8");
  const [names, texts] = [new Map(), []];

  function imported(file, from, name) {
    if (!from.startsWith(".")) throw new Error(`The library's types must not need ${from}, as ${file} does.`);
    return include(join(file, "..", from), name);
  }

  /** Gives the name that a declaration has in the joined file. */
  function include(file, name) {
    const key = `${file} ${name}`;
    if (names.has(key)) return names.get(key);
    const source = read(file);
    const link = new RegExp(
      `^(?:import|export) [^"\\n]*[{,] (?:type )?(?:(\\w+) as )?${name}\\b(?! as)[^"\\n]* from "(.+)"`,
      "m",
    ).exec(source);
    if (link) return imported(file, link[2], link[1] ?? name);
    const [whole, text] = [...source.matchAll(STATEMENT)].find((each) => each[2] === name) ?? [];
    if (!whole) return name;
    names.set(key, [...names.values()].includes(name) ? `${name}${names.size}` : name);
    const comment = whole.slice(0, -text.length).replace(/export $/, "");
    const linked = text.replace(NAME, (word, from, inner) =>
      from ? imported(file, from, inner) : /^\w/.test(word) ? include(file, word) : word,
    );
    texts.push(comment + linked);
    return names.get(key);
  }

  try {
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, out], { stdio: "inherit" });
    const exported = [...read("src/index.ts").matchAll(/^export (?:type \{ (.*) \}|declare \w+ (\w+))/gm)]
      .flatMap(([, types, value]) => (types ?? value).match(/\w+(?=,|$)/g))
      .map((name) => `  ${include("src/index.ts", name)} as ${name},\n`);
    return `${texts.join("\n")}\nexport {\n${exported.join("")}};\n`;
  } finally {
    rmSync(out, { recursive: true });
  }
}
