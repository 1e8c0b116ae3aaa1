// Bundles the CLI, the Action and the library into dist/, and writes the policy's JSON Schema.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, platform: "node", format: "esm", target: "node20", logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["src/cli.ts", "src/action.ts", "src/index.ts", "src/install-programs.ts"],
  outdir: "dist",
  // Chunks that load on demand keep start-up short.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  // Node warns of its own punycode, which a dependency of the Kubernetes client asks for.
  alias: { punycode: "punycode/punycode.js" },
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "eof",
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});

copyFileSync("src/api.d.ts", "dist/index.d.ts");

const { outputFiles } = await build({ ...common, entryPoints: ["src/policy/schema.ts"], write: false });
const { policyJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
writeFileSync("policy.schema.json", `${JSON.stringify(policyJsonSchema(), null, 2)}\n`);
