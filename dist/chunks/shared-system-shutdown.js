import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{endSessions}from"./shared-doors-cli-check.js";import{constants}from"node:os";function cleanUpOnExit(){process.once("exit",endSessions),process.stdout.on("error",error=>process.exit(error.code==="EPIPE"?void 0:2));for(let signal of["SIGINT","SIGTERM","SIGHUP"])process.once(signal,
()=>process.exit(128+constants.signals[signal]))}function exitWhenFlushed(){process.stdout.write("",()=>process.exit())}export{cleanUpOnExit,exitWhenFlushed};
