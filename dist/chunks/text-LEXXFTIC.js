import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{$b as $,V as o,Ya as f,Yb as i,n as h}from"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var n=t=>o(h(t.map(f)),20);function O({rule:t,failures:a,matches:e,others:p,files:s,diff:g,written:u,undo:c,notes:w},m){if(t)return t;if(a.length>0)return $([...a.map(r=>m("red",i(r))),"Nothing was wr\
itten."]);let l=c?"unprotected":"protected",d=c?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[e.length>0?`Already ${l}: ${n(e)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${l}: ${n(e)}.`,p.length>0?`The edit also reaches ${n(p)}.`:"It reaches no other object.",u?`Wrote ${o(s,20)}. ${d}`:`Make it with --writ\
e, or with git apply. ${d}`],...w].map(r=>`${m("dim",`# ${i(r)}`)}
`).join("")+g}export{O as renderProtectText};
