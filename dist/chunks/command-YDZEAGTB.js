import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-CMEYE6PW.js";import"./chunk-XM2JDM7T.js";import"./chunk-OZC67ZU5.js";import"./chunk-U6H3SMAO.js";import"./chunk-UYR64BIN.js";import"./chunk-ENW2PWKR.js";
import"./chunk-6W2NWXPW.js";import"./chunk-YFL5CRVX.js";import"./chunk-PLMYXITP.js";import"./chunk-GVFBZLZ4.js";import"./chunk-ZDKVVQWW.js";import"./chunk-3EU7R22R.js";
import"./chunk-VMUL3KFO.js";import"./chunk-GLGL25JH.js";import"./chunk-WJBXWGX4.js";import"./chunk-KKZ4MCHE.js";import"./chunk-3UPY5CZQ.js";import"./chunk-CL5QTBAC.js";
import"./chunk-NBVLVHGR.js";import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
