import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{sc as r}from"./chunk-6QV4HJTS.js";var n=class extends r{},o=e=>/^refs\/heads\/(.+)/.exec(e)?.[1];export{n as a,o as b};
