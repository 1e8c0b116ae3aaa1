import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-ENW2PWKR.js";import"./chunk-6W2NWXPW.js";import"./chunk-YFL5CRVX.js";import"./chunk-PLMYXITP.js";import"./chunk-3EU7R22R.js";
import"./chunk-GLGL25JH.js";import"./chunk-WJBXWGX4.js";import"./chunk-KKZ4MCHE.js";import"./chunk-NBVLVHGR.js";import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
