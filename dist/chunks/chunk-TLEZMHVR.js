import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as a,c as m,g as n,h as p,n as l}from"./chunk-2U7XT63U.js";import{Nd as i}from"./chunk-77D6ZHVI.js";async function R(t,r,s){let{roots:f,warnings:c}=s?{roots:s,warnings:[]}:await i(r,r,t.settings),o=await Promise.all(f.map(g=>l(new m(t,a),g,r))),e=t.settings.platform?o.filter(n):o;if(e.length===0)throw p(
o);return{states:e,warnings:c}}export{R as a};
