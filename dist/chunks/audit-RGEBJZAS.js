import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-ZTSXITST.js";import"./chunk-PUREYTPL.js";import"./chunk-AURVLG2L.js";import"./chunk-DE4UO6QN.js";import"./chunk-JR7RPYMH.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-LUZHREST.js";import"./chunk-2A32ZM7G.js";import"./chunk-MKN6ZAOK.js";import"./chunk-J3UQWMQL.js";import"./chunk-RKW3UQ4O.js";import"./chunk-H5IQSTRO.js";
import"./chunk-ZPNCVOJ4.js";import"./chunk-5U65QXOA.js";import"./chunk-XEXJKNYD.js";import"./chunk-7ZCY7544.js";import"./chunk-W3YPNIY5.js";import"./chunk-423QT5PZ.js";
import"./chunk-3RHNK7QR.js";import"./chunk-HXN4PBWH.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{audit};
