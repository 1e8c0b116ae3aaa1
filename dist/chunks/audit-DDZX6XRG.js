import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-J36EVIY3.js";import"./chunk-4UGPLEO6.js";import"./chunk-WR6K5AT3.js";import"./chunk-V53YZZCC.js";import"./chunk-EQOJCACJ.js";import"./chunk-EM47L74F.js";
import"./chunk-G4QCR77X.js";import"./chunk-CGQLXOCH.js";import"./chunk-STI6EWBF.js";import"./chunk-ORGNOXXP.js";import"./chunk-EZPWIPCP.js";import"./chunk-2OLK7QTZ.js";
import"./chunk-YBNQ22UY.js";import"./chunk-EI42HKGC.js";import"./chunk-ZZORG7NI.js";import"./chunk-EQZWQS5Y.js";import"./chunk-I62EWZGU.js";import"./chunk-BD53GBNO.js";
import"./chunk-CJXGWW7L.js";import"./chunk-JZ7KEAPD.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as audit};
