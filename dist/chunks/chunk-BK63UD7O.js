import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{mc as e}from"./chunk-DLTZOSQG.js";var n=o=>[...o.job.files].filter(e).map(({path:r})=>r);export{n as a};
