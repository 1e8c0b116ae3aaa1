import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as C}from"./chunk-RBU35C2R.js";import{b as O,c as T,h as e,i as f,k as p,o as c,p as a,v,x as l,y as D}from"./chunk-PGHT7LYN.js";import{C as u,Hb as w,Jb as S,Kb as k,Lb as j,Nb as E,
eb as z,uc as m}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";var V=e().toLowerCase().pipe(l(["created","configured","drifted","unchanged","skipped","deleted"])),g=e().min(1),d=a({kind:e(),namespace:e(),name:e()}),h=d.extend({group:e()}),A=a({file:e(),line:f()}),
P=a({...A.shape,change:l(["deleted","edited"]),directory:e().optional()}),B=a({size:e(),storageClass:e(),reclaimPolicy:e(),backups:c(a({...d.shape,stays:p()})),restoredFrom:e()}).partial(),K=a({action:V,
subject:g.optional(),kind:g.optional(),namespace:e().nullish(),name:g.optional(),group:e().optional()}).transform((t,n)=>{let o=t.kind&&t.name?{kind:t.kind,namespace:t.namespace??"",name:t.name}:void 0,
r=t.subject?C(t.subject):o;if(!r?.name)return n.addIssue("expected a subject like Kind/namespace/name, or a kind and a name"),O;let i=t.action==="created"||t.action==="deleted"?t.action:"other";return{
...r,group:t.group,action:i}}),L=a({schemaVersion:D(1),verdict:l(["pass","declared","block"],{error:"a report of a failed check holds no plan"}),clusters:c(e()).default([]),notes:c(e()).default([]),removals:c(
a({...h.shape,group:e().default(""),namespace:e().default(""),cluster:e().default(""),owner:d,fate:l(w),cause:l(S),reason:e().optional(),takenBy:h.optional(),move:l(k).optional(),apiVersion:e().optional(),
labels:v(e(),e()).optional(),holds:e().optional(),safeBy:e().optional(),data:B.optional(),tidied:p().optional(),partOfFlux:p().optional(),declaredAt:A.optional(),edit:P.optional()})),owners:c(a({cluster:e(),
owner:d,declaredBy:d.optional(),size:f().optional(),stays:p(),emptied:p().default(!1),valuesEdited:p().optional()})).default([]),findings:c(a({rule:l([...j,"approval","configuration"]),message:e(),cluster:e().
default(""),owner:d.optional(),object:h.optional(),holdsData:p().optional(),edit:P.optional()}))}),$=/^(max-.*|forbidden|protected|emptied|approval|configuration)$/,U="flux diff prints no JSON. Accept\
ed are a report of this tool, and a list of entries that each have an action and either a subject or a kind, namespace and name.";function x(t,n){let{data:o,error:r}=t.safeParse(n),[i]=r?.issues??[];if(!i)
return o;throw new m(`The JSON diff is not understood at ${T(i.path)||"the top"}: ${i.message}. ${U}`)}function I(t){let{clusters:n,notes:o,removals:r,owners:i,findings:b}=x(L,t),F=b.flatMap(({rule:s,
cluster:N,owner:y})=>s==="emptied"&&y?[{cluster:N,owner:y,stays:!0,emptied:!0}]:[]),J=new Set(i.map(s=>z(s.cluster,s.owner)));return E({clusters:n,notes:o,removals:r,owners:[...i,...F.filter(s=>!J.has(
z(s.cluster,s.owner)))],concerns:b.filter(({rule:s})=>!$.test(s))})}var R=t=>u(t)?Object.fromEntries(Object.entries(t).map(([n,o])=>[n.toLowerCase(),o])):t;function W(t){let n;try{n=JSON.parse(t)}catch{
throw new m("The diff starts like JSON, but is cut short or is not valid JSON. Save it again.")}if(u(n)&&"schemaVersion"in n)return I(n);let o=R(n),r=u(o)&&Object.keys(o).join()==="entries"?o.entries:
n;return{entries:x(c(K),Array.isArray(r)?r.map(R):r)}}export{W as parseDiffJson};
