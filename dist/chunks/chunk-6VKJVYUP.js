import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{xc as e}from"./chunk-XTYIHQV3.js";var n=o=>[...o.job.files].filter(e).map(({path:r})=>r);export{n as a};
