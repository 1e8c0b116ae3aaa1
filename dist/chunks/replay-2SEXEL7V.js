import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-WAJ4IQNG.js";import"./chunk-SKJ523CD.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as replay};
