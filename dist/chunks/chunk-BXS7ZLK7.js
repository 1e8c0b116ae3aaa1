import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Wa as n,ga as r}from"./chunk-TUJCOCLZ.js";function d(e){return e?.state==="unbuilt"&&e.need(),e?.state==="built"?e:void 0}var a=[],l=e=>d(e)?.objects??a,f=e=>e?.state==="built"?e.objects:a,s=new WeakMap;function y(e,i){let t=l(e);return r(s,t,
()=>new Map(t.map(o=>[n(o),o]))).get(n(i))}var b=e=>d(e)?.hidden??[];function p(e){return e.state==="unseen"?e.reason:e.state==="broken"?`it does not build (${e.reason})`:b(e)[0]}export{l as a,f as b,y as c,b as d,p as e};
