import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Va as e,kb as n}from"./chunk-EDTXOITE.js";import{constants as s}from"node:os";function i(){process.once("exit",e),process.stdout.on("error",o=>process.exit(o.code==="EPIPE"?void 0:2));for(let o of["SIGINT","SIGTERM","SIGHUP"])process.once(o,()=>process.exit(128+s.signals[o]))}function c(){
process.stdout.write("",()=>process.exit())}var x=o=>`${JSON.stringify(o,null,2).replace(n,"#\\u0023")}
`;export{i as a,c as b,x as c};
