import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{sumBy}from"./shared-doors-cli-check.js";var SECONDS={ms:.001,s:1,m:60,h:3600};function secondsIn(text){let parts=[...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)],seconds=sumBy(parts,([,amount,unit=""])=>Number(amount)*(SECONDS[unit]??0));return parts.
map(([whole])=>whole).join("")===text?seconds:0}export{secondsIn};
