import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{LOG_COMMAND}from"./chunk-SOXI363C.js";import{endSessions}from"./chunk-ACFJ44XA.js";var renderJson=value=>`${JSON.stringify(value,null,2).replace(LOG_COMMAND,"#\\u0023")}
`;import{constants}from"node:os";function cleanUpOnExit(){process.once("exit",endSessions),process.stdout.on("error",error=>process.exit(error.code==="EPIPE"?void 0:2));for(let signal of["SIGINT","SIGTERM","SIGHUP"])process.once(signal,
()=>process.exit(128+constants.signals[signal]))}function exitWhenFlushed(){process.stdout.write("",()=>process.exit())}export{renderJson,cleanUpOnExit,exitWhenFlushed};
