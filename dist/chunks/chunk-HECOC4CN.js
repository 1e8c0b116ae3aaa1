import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{uc as r}from"./chunk-AIPVOPQB.js";var n=class extends r{},t=e=>/^refs\/heads\/(.+)/.exec(e)?.[1];export{n as a,t as b};
