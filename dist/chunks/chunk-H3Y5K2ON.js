import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{La as o,Ma as s,Na as r}from"./chunk-TUJCOCLZ.js";function p(a,u){let c=r(u.body,"metadata","labels"),b=t=>{let[e,i]=[o(t,"key"),o(t,"operator")],n=Object.hasOwn(c,e),l=n&&s(t,"values").map(String).includes(o(c,e));return{In:l,NotIn:!l,Exists:n,DoesNotExist:!n}[i]===
!0};return Object.entries(r(a,"matchLabels")).every(([t,e])=>b({key:t,operator:"In",values:[e]}))&&s(a,"matchExpressions").every(b)}export{p as a};
