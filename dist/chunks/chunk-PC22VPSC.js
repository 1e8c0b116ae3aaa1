import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Ha as m,R as a,S as r,T as p,W as c,l as i,z as s}from"./chunk-OGHW37C5.js";var n=(e,t)=>({metadata:{annotations:{[e]:t}}}),h={spec:{deletionPolicy:"Orphan"}},g={HelmRelease:n("helm.sh/resource-policy","keep"),ResourceSet:n(`${c}/prune`,"disabled")},O={Kustomization:`${r}/v1`,
HelmRelease:`${p}/v2`},E=e=>g[e.kind]??n(`${r}/prune`,"disabled"),_=e=>m(e).trim().split(`
`).at(-1)?.trim()??"",$=(e,t=[])=>["flux-prune-guard protect --write",...t].join(" ")+s(e).map(o=>` ${e.length>2?`\\
  `:""}${i(o)}`).join("");function w({apiVersion:e,kind:t,namespace:o,name:l},d){let R={name:l,namespace:o||void 0};return a({apiVersion:e||O[t],kind:t,metadata:R},d)}export{h as a,E as b,_ as c,$ as d,w as e};
