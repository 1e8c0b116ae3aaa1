// Bundles the CLI, the Action and the library into dist/, and writes the policy's JSON Schema.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { withStableNames } from "./chunk-names.mjs";
import { declarations } from "./declarations.mjs";

const common = { bundle: true, platform: "node", format: "esm", target: "node20", logLevel: "warning" };

// Minified names are dealt out anew at each build, which would turn one edited line into a change of every file.
const compact = { minifyWhitespace: true, minifySyntax: true, lineLimit: 200 };

const entryPoints = ["src/cli.ts", "src/action.ts", "src/index.ts", "src/install-programs.ts"];

// Found beforehand: esbuild loads files in no fixed order, and the bundle has to come out the same each time.
const loadedOnDemand = readdirSync("src", { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .flatMap((path) =>
    [...readFileSync(`src/${path}`, "utf8").matchAll(/import\("(\.[^"]+)"\)/g)].map(([, name]) =>
      resolve("src", path, "..", name),
    ),
  );
const entries = new Set([...entryPoints.map((path) => resolve(path)), ...loadedOnDemand]);

/**
 * esbuild makes a chunk for each set of entries that share some code, and Node takes a millisecond to load each. So every
 * entry is made to import all that a check needs, which then is one chunk.
 */
const oneCore = {
  name: "one-core",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const core = entries.has(path) ? `\nimport ${JSON.stringify(resolve("src/doors/cli/check.ts"))};` : "";
      return { contents: readFileSync(path, "utf8") + core, loader: "ts" };
    });
  },
};

// The planner cannot wait for an import, so CEL is a file of its own that `require` loads on first use.
const CEL = "@marcbachmann/cel-js";
const celApart = {
  name: "cel-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^${CEL}$`) }, () => ({ path: "./cel.cjs", external: true })),
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: [CEL],
  outfile: "dist/chunks/cel.cjs",
  format: "cjs",
  minify: true,
  lineLimit: 200,
});
const bundle = await build({
  ...common,
  ...compact,
  entryPoints,
  write: false,
  metafile: true,
  outdir: "dist",
  // Chunks that load on demand keep start-up short.
  splitting: true,
  plugins: [oneCore, celApart],
  chunkNames: "chunks/[name]-[hash]",
  // Node warns of its own punycode, which a dependency of the Kubernetes client asks for.
  alias: { punycode: "punycode/punycode.js" },
  legalComments: "eof",
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});
for (const { path, text } of withStableNames(bundle))
  writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });

writeFileSync("dist/index.d.ts", declarations());

const { outputFiles } = await build({ ...common, entryPoints: ["src/verdict/schema.ts"], write: false });
const { policyJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
writeFileSync("policy.schema.json", `${JSON.stringify(policyJsonSchema(), null, 2)}\n`);
