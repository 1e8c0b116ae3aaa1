import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asErrorPlan,gitPlanner,planAsSeen,workspaceFor}from"./chunk-KISAOOXF.js";import"./chunk-MK6THUQJ.js";import"./chunk-5DB62FZ4.js";import"./chunk-7T6PQ436.js";import"./chunk-UU7AXSFR.js";
import"./chunk-DKTTA2JG.js";import"./chunk-KUG2BIOO.js";import"./chunk-QBKT4Q3A.js";import"./chunk-FSBO2UWR.js";import"./chunk-5U65QXOA.js";import"./chunk-O4SNCXM5.js";
import"./chunk-7DN3CK4C.js";import"./chunk-7ZCY7544.js";import"./chunk-5CH2TY47.js";import"./chunk-SM7YZQB7.js";import"./chunk-423QT5PZ.js";import"./chunk-EK4KJRQU.js";
import"./chunk-LK54V34I.js";import"./chunk-MU7G7NPR.js";import"./chunk-P6R4UBRH.js";export{asErrorPlan,gitPlanner,planAsSeen,workspaceFor};
