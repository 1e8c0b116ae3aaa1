import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function e(){setTimeout(async()=>(await import("node:v8")).setFlagsFromString("--heap-growing-percent=30"),3e3).unref()}async function t(){(await import("node:v8")).setFlagsFromString("--expose-gc"),(await import("node:vm")).
runInNewContext("gc")({type:"major",execution:"sync",flavor:"last-resort"})}export{e as a,t as b};
