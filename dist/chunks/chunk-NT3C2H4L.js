import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{C as e,nc as n}from"./chunk-77D6ZHVI.js";var t=o=>`${JSON.stringify(o,null,2).replace(n,"#\\u0023")}
`;import{constants as s}from"node:os";function d(){process.once("exit",e),process.stdout.on("error",o=>process.exit(o.code==="EPIPE"?void 0:2));for(let o of["SIGINT","SIGTERM","SIGHUP"])process.once(o,()=>process.exit(128+s.signals[o]))}function x(){
process.stdout.write("",()=>process.exit())}export{t as a,d as b,x as c};
