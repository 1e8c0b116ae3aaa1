import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-3TPBSDDH.js";import"./chunk-FVKLFUVO.js";import"./chunk-6ZRLOJ44.js";import"./chunk-HPEHM4MN.js";import"./chunk-7DLZSTF2.js";import"./chunk-7UDL6FUY.js";
import"./chunk-3F5FOGVY.js";import"./chunk-DGVJ6EQQ.js";import"./chunk-HTKIAQIG.js";import"./chunk-YOZAPBKG.js";import"./chunk-FRRW5RBP.js";import"./chunk-QBYUF4Y6.js";
import"./chunk-JEHD5K5I.js";import"./chunk-MCPAEBLA.js";import"./chunk-ROJATAUW.js";import"./chunk-FHXWQ4DE.js";import"./chunk-7ERG5F7I.js";import"./chunk-IHVLKJTV.js";
import"./chunk-HHYKGH6O.js";import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
