import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-6CG2ZLXE.js";import"./chunk-DPJPGRJX.js";import"./chunk-PGLVKRKB.js";import"./chunk-ODQKNT2H.js";import"./chunk-BIFPMJKL.js";import"./chunk-K4ZNUMN2.js";
import"./chunk-UYADDOKP.js";import"./chunk-POWTEXNA.js";import"./chunk-VWCBL3QP.js";import"./chunk-7NAWGCTF.js";import"./chunk-XSDRJ35A.js";import"./chunk-RQCXOI5Y.js";
import"./chunk-R66SZATJ.js";import"./chunk-TEGEPADQ.js";import"./chunk-7Y2ADNOS.js";import"./chunk-K3I2VCCU.js";import"./chunk-T2POZYLX.js";import"./chunk-JJX7KW2V.js";
import"./chunk-B2HT2NWI.js";import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
