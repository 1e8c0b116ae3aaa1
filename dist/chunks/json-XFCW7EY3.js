import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as C}from"./chunk-R2N57VUR.js";import{b as O,c as v,h as e,i as f,k as i,o as l,p as c,v as x,x as d,y as T}from"./chunk-PGHT7LYN.js";import{D as u,Jb as k,Lb as j,Mb as y,Nb as S,
Pb as E,gb as z,wc as m}from"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";var F=e().toLowerCase().pipe(d(["created","configured","drifted","unchanged","skipped","deleted"])),g=e().min(1),p=c({kind:e(),namespace:e(),name:e()}),b=p.extend({group:e()}),A=c({file:e(),line:f()}),
D=A.extend({change:d(["deleted","edited"]),directory:e().optional()}),L=c({size:e(),storageClass:e(),reclaimPolicy:e(),backups:l(p.extend({stays:i()})),restoredFrom:e()}).partial(),$=c({action:F,subject:g.
optional(),kind:g.optional(),namespace:e().nullish(),name:g.optional(),group:e().optional()}).transform((t,n)=>{let o=t.kind&&t.name?{kind:t.kind,namespace:t.namespace??"",name:t.name}:void 0,a=t.subject?
C(t.subject):o;if(!a?.name)return n.addIssue("expected a subject like Kind/namespace/name, or a kind and a name"),O;let s=t.action==="created"||t.action==="deleted"?t.action:"other";return{...a,group:t.
group,action:s}}),B=c({schemaVersion:T(1),verdict:d(["pass","declared","block"],{error:"a report of a failed check holds no plan"}),clusters:l(e()).default([]),notes:l(e()).default([]),removals:l(b.extend(
{group:e().default(""),namespace:e().default(""),cluster:e().default(""),owner:p,fate:d(k),cause:d(j),reason:e().optional(),takenBy:b.optional(),move:d(y).optional(),apiVersion:e().optional(),labels:x(
e(),e()).optional(),holds:e().optional(),safeBy:e().optional(),data:L.optional(),tidied:i().optional(),partOfFlux:i().optional(),declaredAt:A.optional(),edit:D.optional()})),owners:l(c({cluster:e(),owner:p,
declaredBy:p.optional(),size:f().optional(),stays:i(),emptied:i().default(!1),valuesEdited:i().optional()})).default([]),findings:l(c({rule:d([...S,"approval","configuration"]),message:e(),cluster:e().
default(""),owner:p.optional(),object:b.optional(),holdsData:i().optional(),edit:D.optional()}))}),K=/^(max-.*|forbidden|protected|emptied|approval|configuration)$/,U="flux diff prints no JSON. Accept\
ed are a report of this tool, and a list of entries that each have an action and either a subject or a kind, namespace and name.";function J(t,n){let{data:o,error:a}=t.safeParse(n),[s]=a?.issues??[];if(!s)
return o;throw new m(`The JSON diff is not understood at ${v(s.path)||"the top"}: ${s.message}. ${U}`)}function I(t){let{clusters:n,notes:o,removals:a,owners:s,findings:h}=J(B,t),N=h.flatMap(({rule:r,
cluster:R,owner:w})=>r==="emptied"&&w?[{cluster:R,owner:w,stays:!0,emptied:!0}]:[]),V=new Set(s.map(r=>z(r.cluster,r.owner)));return E({clusters:n,notes:o,removals:a,owners:[...s,...N.filter(r=>!V.has(
z(r.cluster,r.owner)))],concerns:h.filter(({rule:r})=>!K.test(r))})}var P=t=>u(t)?Object.fromEntries(Object.entries(t).map(([n,o])=>[n.toLowerCase(),o])):t;function W(t){let n;try{n=JSON.parse(t)}catch{
throw new m("The diff starts like JSON, but is cut short or is not valid JSON. Save it again.")}if(u(n)&&"schemaVersion"in n)return I(n);let o=P(n),a=u(o)&&Object.keys(o).join()==="entries"?o.entries:
n;return{entries:J(l($),Array.isArray(a)?a.map(P):a)}}export{W as parseDiffJson};
