import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Hc as n,lb as t}from"./chunk-BSZZLJJS.js";var s=e=>[...e.job.files].filter(n).map(({path:r})=>r),i=({root:e,rootKey:r},o)=>o===r||(e.peers??[]).some(a=>t("",a)===o);export{s as a,i as b};
