import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as A}from"./chunk-RFPJRFX4.js";import{b as O,c as v,h as e,i as z,k as p,o as c,p as l,v as T,x as s,y as x}from"./chunk-PGHT7LYN.js";import{C as u,Hb as k,Jb as j,Kb as S,Lb as y,
Nb as E,eb as m,tc as f}from"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";var L=e().toLowerCase().pipe(s(["created","configured","drifted","unchanged","skipped","deleted"])),g=e().min(1),d=l({kind:e(),namespace:e(),name:e()}),b=d.extend({group:e()}),P=l({file:e(),line:z()}),
C=P.extend({change:s(["deleted","edited"]),directory:e().optional()}),$=l({action:L,subject:g.optional(),kind:g.optional(),namespace:e().nullish(),name:g.optional(),group:e().optional()}).transform((t,n)=>{
let o=t.kind&&t.name?{kind:t.kind,namespace:t.namespace??"",name:t.name}:void 0,a=t.subject?A(t.subject):o;if(!a?.name)return n.addIssue("expected a subject like Kind/namespace/name, or a kind and a n\
ame"),O;let i=t.action==="created"||t.action==="deleted"?t.action:"other";return{...a,group:t.group,action:i}}),B=l({schemaVersion:x(1),verdict:s(["pass","declared","block"],{error:"a report of a fail\
ed check holds no plan"}),clusters:c(e()).default([]),notes:c(e()).default([]),removals:c(b.extend({group:e().default(""),namespace:e().default(""),cluster:e().default(""),owner:d,fate:s(k),cause:s(j),
reason:e().optional(),takenBy:b.optional(),move:s(S).optional(),apiVersion:e().optional(),labels:T(e(),e()).optional(),holds:e().optional(),safeBy:e().optional(),tidied:p().optional(),partOfFlux:p().optional(),
declaredAt:P.optional(),edit:C.optional()})),owners:c(l({cluster:e(),owner:d,declaredBy:d.optional(),size:z().optional(),stays:p(),emptied:p().default(!1),valuesEdited:p().optional()})).default([]),findings:c(
l({rule:s([...y,"approval","configuration"]),message:e(),cluster:e().default(""),owner:d.optional(),object:b.optional(),edit:C.optional()}))}),F=/^(max-.*|forbidden|protected|emptied|approval|configuration)$/,
K="flux diff prints no JSON. Accepted are a report of this tool, and a list of entries that each have an action and either a subject or a kind, namespace and name.";function J(t,n){let{data:o,error:a}=t.
safeParse(n),[i]=a?.issues??[];if(!i)return o;throw new f(`The JSON diff is not understood at ${v(i.path)||"the top"}: ${i.message}. ${K}`)}function U(t){let{clusters:n,notes:o,removals:a,owners:i,findings:h}=J(
B,t),N=h.flatMap(({rule:r,cluster:R,owner:w})=>r==="emptied"&&w?[{cluster:R,owner:w,stays:!0,emptied:!0}]:[]),V=new Set(i.map(r=>m(r.cluster,r.owner)));return E({clusters:n,notes:o,removals:a,owners:[
...i,...N.filter(r=>!V.has(m(r.cluster,r.owner)))],concerns:h.filter(({rule:r})=>!F.test(r))})}var D=t=>u(t)?Object.fromEntries(Object.entries(t).map(([n,o])=>[n.toLowerCase(),o])):t;function Q(t){let n;
try{n=JSON.parse(t)}catch{throw new f("The diff starts like JSON, but is cut short or is not valid JSON. Save it again.")}if(u(n)&&"schemaVersion"in n)return U(n);let o=D(n),a=u(o)&&Object.keys(o).join()===
"entries"?o.entries:n;return{entries:J(c($),Array.isArray(a)?a.map(D):a)}}export{Q as parseDiffJson};
