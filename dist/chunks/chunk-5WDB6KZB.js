import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as a,c as m,g as n,h as p,n as l}from"./chunk-SM2PGKMX.js";import{Td as i}from"./chunk-TUJCOCLZ.js";async function R(t,r,e){let{roots:f,warnings:c}=e?{roots:e,warnings:[]}:await i(r,r,t.settings),o=await Promise.all(f.map(y=>l(new m(t,a),y,r))),s=t.settings.platform?o.filter(n):o;if(s.length===0)throw p(
o);return{states:s,warnings:c}}export{R as a};
