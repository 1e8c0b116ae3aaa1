import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var package_default={name:"flux-prune-guard",version:"0.1.0",description:"Works out what a merge will make Flux delete, and fails the pull request unless the removal is declared.",keywords:["flux","fl\
uxcd","gitops","kubernetes","prune","github-action"],license:"Apache-2.0",type:"module",bin:{"flux-prune-guard":"dist/cli.js"},types:"./dist/index.d.ts",exports:{".":{types:"./dist/index.d.ts",default:"\
./dist/index.js"},"./dist/cli.js":"./dist/cli.js","./package.json":"./package.json","./policy.schema.json":"./policy.schema.json"},files:["dist","action.yml","policy.schema.json","deploy","templates"],
engines:{node:">=20.19"},scripts:{bundle:"node scripts/build.mjs",lint:"biome ci . && tsc",format:"biome check --write .",setup:"node scripts/setup.mjs",test:"npm run setup && npm run lint && npm run \
bundle && vitest run --project quick","test:slow":"npm run setup && npm run bundle && vitest run --project 'slow*'",demo:"npm run setup && node scripts/demo.mjs",bench:"npm run setup && node bench/run\
.mjs"},devDependencies:{"@actions/core":"3.0.1","@actions/exec":"3.0.0","@actions/github":"9.1.1","@actions/http-client":"4.0.1","@actions/io":"3.0.2","@biomejs/biome":"2.6.11","@exodus/bytes":"1.16.0",
"@kubernetes/client-node":"1.3.0","@marcbachmann/cel-js":"8.0.0","@microsoft/jest-sarif":"1.0.0-beta.0","@modelcontextprotocol/client":"2.6.0","@modelcontextprotocol/server":"2.6.0","@octokit/openapi":"\
24.0.0","@octokit/plugin-retry":"8.1.1","@octokit/plugin-throttling":"11.0.5","@octokit/webhooks-examples":"7.6.1","@types/js-yaml":"4.0.9","@types/node":"20.19.43","@types/picomatch":"4.0.3",ajv:"8.2\
1.0","ajv-draft-04":"1.0.0","ajv-formats":"3.0.1",commander:"14.0.3",diff:"8.0.4","dockerfile-utils":"0.16.3","es-toolkit":"1.54.0",esbuild:"0.28.2","fast-check":"4.11.1",hpagent:"1.2.0",ignore:"7.0.1\
8","js-yaml":"4.3.3","lru-cache":"11.6.6","p-limit":"7.3.3","p-retry":"7.1.1",picomatch:"4.0.7",punycode:"2.3.1",re2js:"2.12.0","simple-git":"4.3.0",socks:"2.8.11","socks-proxy-agent":"8.0.5",tar:"7.5\
.24",typescript:"7.1.2",vitest:"4.1.12",yaml:"2.9.1",zod:"4.6.7"}};export{package_default};
