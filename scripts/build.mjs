// Bundles the CLI and the Action into dist/, and writes the policy's JSON Schema.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, platform: "node", format: "esm", target: "node20", logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["src/cli.ts", "src/action.ts", "src/install-programs.ts"],
  outdir: "dist",
  // Chunks that load on demand keep start-up short.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "eof",
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});

const { outputFiles } = await build({ ...common, entryPoints: ["src/policy/schema.ts"], write: false });
const { policyJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
writeFileSync("policy.schema.json", `${JSON.stringify(policyJsonSchema(), null, 2)}\n`);
