import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Cc as n,xc as t}from"./chunk-77D6ZHVI.js";var s=e=>[...e.job.files].filter(t).map(({path:o})=>o),i=({root:e,rootKey:o},r)=>r===o||(e.peers??[]).some(a=>n("",a)===r);export{s as a,i as b};
