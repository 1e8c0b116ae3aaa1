import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{E as n,F as c,R as b,uc as o}from"./chunk-AIPVOPQB.js";var p=class extends o{},O=async(e,t)=>new(await import("./api-server-4IGQ7BV4.js")).ApiServer(e,t);function j(e){let t=c(e.body,"status","inventory","entries");if(!(t.length===0&&!n(e.body,"status","\
lastAppliedRevision")))return t.map(i=>{let[,d="",a="",r="",s]=/^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(n(i,"id"))??[];if(!s)throw new o(`The inventory of ${b(e)} has an entry that cannot be read.`);let f=[
r,n(i,"v")].filter(Boolean).join("/");return{group:r,kind:s,namespace:d,name:r==="rbac.authorization.k8s.io"?a.replaceAll("__",":"):a,body:{apiVersion:f}}})}export{p as a,O as b,j as c};
