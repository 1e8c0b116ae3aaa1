import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AsyncLocalStorage}from"node:async_hooks";import{setMaxListeners}from"node:events";var storage=new AsyncLocalStorage,open=new Set,wholeProcess={cleanups:new Set,secrets:new Set},session=()=>storage.
getStore()??wholeProcess;function end(ended){for(let cleanup of[...ended.cleanups].reverse())cleanup();ended.cleanups.clear(),open.delete(ended)}function endSessions(){for(let each of[...open,wholeProcess])
end(each)}var outsideSession=work=>storage.run(wholeProcess,work);async function inSession({signal,...rest},work){signal?.throwIfAborted();let done=new AbortController,own={...rest,signal:done.signal,
cleanups:new Set,secrets:new Set};setMaxListeners(0,done.signal),open.add(own);let aborted=new Promise((_,reject)=>signal?.addEventListener("abort",()=>reject(signal.reason),{signal:done.signal}));try{
return await Promise.race([storage.run(own,work),aborted])}finally{done.abort(),end(own)}}export{session,endSessions,outsideSession,inSession};
