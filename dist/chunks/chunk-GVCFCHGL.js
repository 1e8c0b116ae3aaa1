import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{rc as e}from"./chunk-SKJ523CD.js";var n=o=>[...o.job.files].filter(e).map(({path:r})=>r);export{n as a};
