import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{kb as e}from"./chunk-AIPVOPQB.js";import{constants as s}from"node:os";function r(){process.once("exit",e),process.stdout.on("error",o=>process.exit(o.code==="EPIPE"?void 0:2));for(let o of["SIGINT","SIGTERM","SIGHUP"])process.once(o,()=>process.exit(128+s.signals[o]))}function i(){
process.stdout.write("",()=>process.exit())}export{r as a,i as b};
