import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-5V3ZHNQ6.js";import"./chunk-KVBVKGOS.js";import"./chunk-TGELXSVY.js";import"./chunk-X7THQGUX.js";import"./chunk-JR7RPYMH.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-AQK7NXLZ.js";import"./chunk-4ZECFRIH.js";import"./chunk-MKN6ZAOK.js";import"./chunk-J3UQWMQL.js";import"./chunk-ULY7ORLR.js";import"./chunk-7NT5ITVC.js";
import"./chunk-NHRU3OX5.js";import"./chunk-5U65QXOA.js";import"./chunk-ADBFAWWQ.js";import"./chunk-7ZCY7544.js";import"./chunk-W3YPNIY5.js";import"./chunk-423QT5PZ.js";
import"./chunk-3RHNK7QR.js";import"./chunk-HXN4PBWH.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{audit};
