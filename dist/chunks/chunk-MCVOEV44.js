import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ic as n,mb as t}from"./chunk-TUJCOCLZ.js";var s=e=>[...e.job.files].filter(n).map(({path:r})=>r),i=({root:e,rootKey:r},o)=>o===r||(e.peers??[]).some(a=>t("",a)===o);export{s as a,i as b};
