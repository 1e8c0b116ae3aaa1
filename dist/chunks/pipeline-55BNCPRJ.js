import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-FIGS3EIC.js";import"./chunk-ACZ5NLRX.js";import"./chunk-KLXF57D6.js";import"./chunk-F5YMYCEF.js";import"./chunk-32XRAXYZ.js";import"./chunk-RYSXCST4.js";
import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
