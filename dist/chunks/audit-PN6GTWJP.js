import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-HNJ7I6EM.js";import"./chunk-6EKD5XK4.js";import"./chunk-QXAH6FZR.js";import"./chunk-DE4UO6QN.js";import"./chunk-JR7RPYMH.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-LUZHREST.js";import"./chunk-6BRJ27PJ.js";import"./chunk-MKN6ZAOK.js";import"./chunk-J3UQWMQL.js";import"./chunk-7LVB5O5Z.js";import"./chunk-H5IQSTRO.js";
import"./chunk-ZPNCVOJ4.js";import"./chunk-5U65QXOA.js";import"./chunk-ADBFAWWQ.js";import"./chunk-7ZCY7544.js";import"./chunk-W3YPNIY5.js";import"./chunk-423QT5PZ.js";
import"./chunk-3RHNK7QR.js";import"./chunk-HXN4PBWH.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{audit};
