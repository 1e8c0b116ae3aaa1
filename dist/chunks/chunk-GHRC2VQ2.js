import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as ee}from"./chunk-U2RLSPYB.js";import{b as nt,d as te}from"./chunk-4OA3GLKH.js";import{a as Zt}from"./chunk-ZN6S6OWJ.js";import{a as Qt}from"./chunk-SK442P2W.js";import{
a as qt,b as Gt,e as Xt}from"./chunk-LI54FUFN.js";import{c as Yt}from"./chunk-FDRHL446.js";import{g as ot}from"./chunk-BVBSTYTY.js";import{a as Jt,e as F}from"./chunk-P7C6NXBE.js";
import{a as Vt}from"./chunk-CMKB4DDP.js";import{b as N}from"./chunk-Z5NKFI4Q.js";import{a as Ht}from"./chunk-JS6OYMG3.js";import{$a as vt,A as Ot,Ab as jt,Db as Wt,Dc as Ut,Eb as Mt,
G as Q,Ib as _,J as tt,Jb as P,K as Pt,Lb as B,Nb as $t,Oc as zt,Pc as Kt,Qb as U,Rb as Dt,S as $,T as k,V as kt,Wa as It,_a as Rt,ab as Tt,bb as D,cb as Nt,db as Ft,eb as Lt,gb as Ct,h as j,i as W,kb as T,
pa as St,q as X,ta as At,v,vc as _t,w as M,wa as Et,wc as Bt,x as Z,xc as rt,zb as et}from"./chunk-JBCAET57.js";function z(t){return t==="__proto__"}function re(t,e){return t===e||Number.isNaN(t)&&Number.isNaN(e)}var it=["patch","admission-policy","kyverno"],K="keep-irreplaceable",ne={[`${It}/prune`]:"disabled",[`${Rt}/prune`]:"disabled",[Jt]:"keep"},oe=`# It annotates objects as they are next applied. Git doe\
s not show that, so only check --live-inventory takes it into account.
# A Helm uninstall reads the chart's own annotations, so a chart's objects still need protect.
`;function Ie(t){let e=n=>({apiVersion:"admissionregistration.k8s.io/v1beta1",kind:n,metadata:{name:K}}),o=`Object{metadata: Object.metadata{annotations: ${JSON.stringify(ne)}}}`,r={matchConstraints:{
resourceRules:[{apiGroups:j(t.map(({group:n})=>n)),apiVersions:["*"],operations:["CREATE","UPDATE"],resources:["*"]}]},matchConditions:[{name:"kinds",expression:`request.kind.group + "/" + request.kin\
d.kind in ${JSON.stringify(t.map(N))}`}],failurePolicy:"Fail",reinvocationPolicy:"Never",mutations:[{patchType:"ApplyConfiguration",applyConfiguration:{expression:o}}]};return[{...e("MutatingAdmission\
Policy"),spec:r},{...e("MutatingAdmissionPolicyBinding"),spec:{policyName:K}}]}var Re=t=>({apiVersion:"kyverno.io/v1",kind:"ClusterPolicy",metadata:{name:K},spec:{rules:[{name:K,match:{any:[{resources:{
kinds:t.map(({group:e,kind:o})=>`${e?`${e}/*`:"v1"}/${o}`)}}]},mutate:{patchStrategicMerge:{metadata:{annotations:ne}}}}]}});function ie(t,e){let o=W(e,N).sort((n,i)=>Pt(N(n),N(i)));if(t==="kyverno")return oe+
P(Re(o));if(t==="admission-policy")return`${oe}# Kubernetes 1.34 and 1.35 need the feature gate MutatingAdmissionPolicy.
${Ie(o).map(P).join(`---
`)}`;let r=o.map(({group:n,kind:i})=>({target:{group:n||void 0,kind:i},patch:P($t({apiVersion:"v1",kind:i,namespace:"",name:"any"},B({kind:"Kustomization",namespace:"",name:""})))}));return`# Add this\
 to each Flux Kustomization, after any patches that it has. It does not reach a chart's objects.
${P({spec:{patches:r}})}`}var L=class{diff(e,o,r={}){let n;typeof r=="function"?(n=r,r={}):"callback"in r&&(n=r.callback);let i=this.castInput(e,r),s=this.castInput(o,r),m=this.removeEmpty(this.tokenize(i,r)),f=this.removeEmpty(
this.tokenize(s,r));return this.diffWithOptionsObj(m,f,r,n)}diffWithOptionsObj(e,o,r,n){var i;let s=l=>{if(l=this.postProcess(l,r),n){setTimeout(function(){n(l)},0);return}else return l},m=o.length,f=e.
length,a=1,p=m+f;r.maxEditLength!=null&&(p=Math.min(p,r.maxEditLength));let u=(i=r.timeout)!==null&&i!==void 0?i:1/0,c=Date.now()+u,d=[{oldPos:-1,lastComponent:void 0}],g=this.extractCommon(d[0],o,e,0,
r);if(d[0].oldPos+1>=f&&g+1>=m)return s(this.buildValues(d[0].lastComponent,o,e));let y=-1/0,x=1/0,O=()=>{for(let l=Math.max(y,-a);l<=Math.min(x,a);l+=2){let h,b=d[l-1],w=d[l+1];b&&(d[l-1]=void 0);let S=!1;
if(w){let xt=w.oldPos-l;S=w&&0<=xt&&xt<m}let C=b&&b.oldPos+1<f;if(!S&&!C){d[l]=void 0;continue}if(!C||S&&b.oldPos<w.oldPos?h=this.addToPath(w,!0,!1,0,r):h=this.addToPath(b,!1,!0,1,r),g=this.extractCommon(
h,o,e,l,r),h.oldPos+1>=f&&g+1>=m)return s(this.buildValues(h.lastComponent,o,e))||!0;d[l]=h,h.oldPos+1>=f&&(x=Math.min(x,l-1)),g+1>=m&&(y=Math.max(y,l+1))}a++};if(n)(function l(){setTimeout(function(){
if(a>p||Date.now()>c)return n(void 0);O()||l()},0)})();else for(;a<=p&&Date.now()<=c;){let l=O();if(l)return l}}addToPath(e,o,r,n,i){let s=e.lastComponent;return s&&!i.oneChangePerToken&&s.added===o&&
s.removed===r?{oldPos:e.oldPos+n,lastComponent:{count:s.count+1,added:o,removed:r,previousComponent:s.previousComponent}}:{oldPos:e.oldPos+n,lastComponent:{count:1,added:o,removed:r,previousComponent:s}}}extractCommon(e,o,r,n,i){
let s=o.length,m=r.length,f=e.oldPos,a=f-n,p=0;for(;a+1<s&&f+1<m&&this.equals(r[f+1],o[a+1],i);)a++,f++,p++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});
return p&&!i.oneChangePerToken&&(e.lastComponent={count:p,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=f,a}equals(e,o,r){return r.comparator?r.comparator(e,o):e===o||!!r.ignoreCase&&
e.toLowerCase()===o.toLowerCase()}removeEmpty(e){let o=[];for(let r=0;r<e.length;r++)e[r]&&o.push(e[r]);return o}castInput(e,o){return e}tokenize(e,o){return Array.from(e)}join(e){return e.join("")}postProcess(e,o){
return e}get useLongestToken(){return!1}buildValues(e,o,r){let n=[],i;for(;e;)n.push(e),i=e.previousComponent,delete e.previousComponent,e=i;n.reverse();let s=n.length,m=0,f=0,a=0;for(;m<s;m++){let p=n[m];
if(p.removed)p.value=this.join(r.slice(a,a+p.count)),a+=p.count;else{if(!p.added&&this.useLongestToken){let u=o.slice(f,f+p.count);u=u.map(function(c,d){let g=r[a+d];return g.length>c.length?g:c}),p.value=
this.join(u)}else p.value=this.join(o.slice(f,f+p.count));f+=p.count,p.added||(a+=p.count)}}return n}};var st=class extends L{constructor(){super(...arguments),this.tokenize=Te}equals(e,o,r){return r.ignoreWhitespace?((!r.newlineIsToken||!e.includes(`
`))&&(e=e.trim()),(!r.newlineIsToken||!o.includes(`
`))&&(o=o.trim())):r.ignoreNewlineAtEof&&!r.newlineIsToken&&(e.endsWith(`
`)&&(e=e.slice(0,-1)),o.endsWith(`
`)&&(o=o.slice(0,-1))),super.equals(e,o,r)}},ve=new st;function mt(t,e,o){return ve.diff(t,e,o)}function Te(t,e){e.stripTrailingCr&&(t=t.replace(/\r\n/g,`
`));let o=[],r=t.split(/(\n|\r\n)/);r[r.length-1]||r.pop();for(let n=0;n<r.length;n++){let i=r[n];n%2&&!e.newlineIsToken?o[o.length-1]+=i:o.push(i)}return o}var se={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},at={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0};function ft(t,e,o,r,n,i,s){let m;s?typeof s=="function"?m={callback:s}:m=s:m={},typeof m.context>"u"&&(m.context=4);let f=m.context;if(m.newlineIsToken)throw new Error("newlineIsToken may not be used \
with patch-generation functions, only with diffing functions");if(m.callback){let{callback:p}=m;mt(o,r,Object.assign(Object.assign({},m),{callback:u=>{let c=a(u);p(c)}}))}else return a(mt(o,r,m));function a(p){
if(!p)return;p.push({value:"",lines:[]});function u(l){return l.map(function(h){return" "+h})}let c=[],d=0,g=0,y=[],x=1,O=1;for(let l=0;l<p.length;l++){let h=p[l],b=h.lines||Ne(h.value);if(h.lines=b,h.
added||h.removed){if(!d){let w=p[l-1];d=x,g=O,w&&(y=f>0?u(w.lines.slice(-f)):[],d-=y.length,g-=y.length)}for(let w of b)y.push((h.added?"+":"-")+w);h.added?O+=b.length:x+=b.length}else{if(d)if(b.length<=
f*2&&l<p.length-2)for(let w of u(b))y.push(w);else{let w=Math.min(b.length,f);for(let C of u(b.slice(0,w)))y.push(C);let S={oldStart:d,oldLines:x-d+w,newStart:g,newLines:O-g+w,lines:y};c.push(S),d=0,g=
0,y=[]}x+=b.length,O+=b.length}}for(let l of c)for(let h=0;h<l.lines.length;h++)l.lines[h].endsWith(`
`)?l.lines[h]=l.lines[h].slice(0,-1):(l.lines.splice(h+1,0,"\\ No newline at end of file"),h++);return{oldFileName:t,newFileName:e,oldHeader:n,newHeader:i,hunks:c}}}function H(t,e){if(e||(e=se),Array.
isArray(t)){if(t.length>1&&!e.includeFileHeaders)throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know whic\
h changes are to which file?)");return t.map(r=>H(r,e)).join(`
`)}let o=[];e.includeIndex&&t.oldFileName==t.newFileName&&o.push("Index: "+t.oldFileName),e.includeUnderline&&o.push("==================================================================="),e.includeFileHeaders&&
(o.push("--- "+t.oldFileName+(typeof t.oldHeader>"u"?"":"	"+t.oldHeader)),o.push("+++ "+t.newFileName+(typeof t.newHeader>"u"?"":"	"+t.newHeader)));for(let r=0;r<t.hunks.length;r++){let n=t.hunks[r];n.
oldLines===0&&(n.oldStart-=1),n.newLines===0&&(n.newStart-=1),o.push("@@ -"+n.oldStart+","+n.oldLines+" +"+n.newStart+","+n.newLines+" @@");for(let i of n.lines)o.push(i)}return o.join(`
`)+`
`}function pt(t,e,o,r,n,i,s){if(typeof s=="function"&&(s={callback:s}),s?.callback){let{callback:m}=s;ft(t,e,o,r,n,i,Object.assign(Object.assign({},s),{callback:f=>{m(f?H(f,s.headerOptions):void 0)}}))}else{
let m=ft(t,e,o,r,n,i,s);return m?H(m,s?.headerOptions):void 0}}function Ne(t){let e=t.endsWith(`
`),o=t.split(`
`).map(r=>r+`
`);return e?o.pop():o.push(o.pop().slice(0,-1)),o}function me({file:t,before:e,after:o}){let r=Yt(e).filter(i=>i!==""),n=i=>r.some(s=>s.length<4?i.trimEnd().endsWith(` ${s}`):i.includes(s));return[3,2,1].map(i=>pt(`a/${t}`,`b/${t}`,e,o,void 0,void 0,
{context:i,headerOptions:at})).find(i=>!i.split(`
`).slice(2).some(s=>s.startsWith("+")?$(s)!==s:n(s)))}import{isUtf8 as ze}from"node:buffer";import{isDeepStrictEqual as Ke}from"node:util";import{isDeepStrictEqual as $e}from"node:util";function q(t){return typeof t=="symbol"||t instanceof Symbol}function lt(t){if(typeof t=="string")return t;if(Array.isArray(t)){let o="";for(let r=0;r<t.length;r++)r>0&&(o+=","),o+=lt(t[r]);return o}if(q(t))return t.toString();let e=t+"";return e==="0"&&Object.
is(Number(t),-0)?"-0":e}function fe(t){return t==null?"":lt(t)}function I(t){var e;return typeof t=="string"||typeof t=="symbol"?t:Object.is(t==null||(e=t.valueOf)===null||e===void 0?void 0:e.call(t),-0)?"-0":String(t)}function G(t){if(Array.isArray(t))return t.map(I);if(typeof t=="symbol")return[t];t=fe(t);let e=[],o=t.length;if(o===0)return e;let r=0,n="",i="",s=!1,m=!1,f=/^-?\d+(?:\.\d+)?$/;for(t.charCodeAt(0)===
46&&e.push("");r<o;){let a=t[r];if(i)a==="\\"&&r+1<o?(r++,n+=t[r]):a===i?i="":n+=a;else if(s)if(a==='"'||a==="'")i=a,m=!0;else if(a==="]"){if(s=!1,!m&&n.includes(".")&&!f.test(n)){let p=n.split(".");for(let u=0;u<
p.length;u++)p[u]!==""&&e.push(p[u])}else e.push(n);n=""}else n+=a;else if(a==="[")s=!0,m=!1,n&&(e.push(n),n="");else if(a==="."){n&&(e.push(n),n="");let p=t[r+1];(p===void 0||p===".")&&e.push("")}else
n+=a;r++}return n&&e.push(n),e}var Fe=Object.prototype.hasOwnProperty;function R(t,e){return Fe.call(t,e)}var Le=/\.|(\[(?:[^[\]]*|(["'])(?:(?!\2)[^\\]|\\.)*?\2)\])/;function ae(t){switch(typeof t){case"number":case"symbol":return!1;case"string":return t===""||t.startsWith(".")||t.endsWith(".")?!1:Le.test(
t);default:return!1}}function A(t,e,o){if(t==null)return o;switch(typeof e){case"string":{if(z(e))return o;let r=t[e];return r===void 0?ae(e)&&!R(t,e)?A(t,G(e),o):o:r}case"number":case"symbol":{typeof e=="number"&&(e=I(e));
let r=t[e];return r===void 0?o:r}default:{if(Array.isArray(e))return Ce(t,e,o);if(Object.is(e?.valueOf(),-0)?e="-0":e=String(e),z(e))return o;let r=t[e];return r===void 0?o:r}}}function Ce(t,e,o){if(e.
length===0)return o;let r=t;for(let n=0;n<e.length;n++){if(r==null||z(e[n]))return o;r=r[e[n]]}return r===void 0?o:r}function ct(t){return t!==null&&(typeof t=="object"||typeof t=="function")}var je=/^(?:0|[1-9]\d*)$/;function pe(t,e=Number.MAX_SAFE_INTEGER){switch(typeof t){case"number":return Number.isInteger(t)&&t>=0&&t<e;case"symbol":return!1;case"string":return je.test(t)}}var We=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,Me=/^\w*$/;function le(t,e){return Array.isArray(t)?!1:typeof t=="number"||typeof t=="boolean"||t==null||q(t)?!0:typeof t=="string"&&(Me.test(
t)||!We.test(t))||e!=null&&R(e,t)}function ce(t){return t==="__proto__"||t==="constructor"||t==="prototype"}var ue=(t,e,o)=>{let r=t[e];(!(R(t,e)&&re(r,o))||o===void 0&&!(e in t))&&(t[e]=o)};function de(t,e,o,r){if(t==null&&!ct(t))return t;let n;le(e,t)?n=[e]:Array.isArray(e)?n=e:n=G(e);let i=o(A(t,n)),s=t;for(let m=0;m<n.length&&s!=null;m++){let f=I(n[m]);if(ce(f))return t;let a;if(m===n.
length-1)a=i;else{let p=s[f],u=r?.(p,f,t);a=u!==void 0?u:ct(p)?p:pe(n[m+1])?[]:{}}ue(s,f,a),s=s[f]}return t}function ut(t,e,o){return de(t,e,()=>o,()=>{})}function De(t){let e=[{start:0,end:0,children:[]}];return Wt(t,void 0,{json:!0,listener(o,{position:r,result:n}){if(o==="open"){let m=/^(?:\s|#.*)*/.exec(t.slice(r))?.[0].length??0;e.push({start:r+m,end:r,
children:[]});return}let i=Object.assign(e.pop(),{end:r,value:n}),[s]=i.children;e.at(-1)?.children.push(i.children.length===1&&s&&s.value===n?s:i)}}),(e[0]?.children??[]).filter(({value:o})=>o!==null)}
function dt(t,e){let o=typeof e=="number"?e:t.children.findIndex((i,s)=>s%2===0&&i.value===e),[r,n]=[t.children[o],t.children[typeof e=="number"?o:o+1]];return r&&n&&[r,n]}var he=(t,e)=>/[[{]/.test(t.
charAt(e.start)),ge=(t,e)=>t.lastIndexOf(`
`,e-1)+1;function ye(t,e,o){let[r="",...n]=t.slice(e).split(/(?<=\n)/),[i,s]=[e+r.length,e+r.length];for(let m of n)if(s+=m.length,!/^\s*(#|$)/.test(m)){if(/^(---|\.\.\.)/.test(m)||!o(m.search(/\S/),m.
trimStart()))break;i=s}return i}function _e(t,e,o){if(he(t,e)){let a=Mt(o,{flowLevel:0,lineWidth:-1}).trim().slice(1,-1),p=t.slice(0,e.end-1).trimEnd().length;return t.slice(0,p)+(/[[{,]/.test(t.charAt(
p-1))?a:`, ${a}`)+t.slice(p)}let r=Array.isArray(e.value),n=r?e.start:e.children[0]?.start??e.start,i=n-ge(t,n),s=ye(t,n,(a,p)=>a>i||a===i&&(!r||p.startsWith("-"))),m=t.includes(`\r
`)?`\r
`:`
`,f=P(o).replace(/^(?=.)/gm," ".repeat(i)).replaceAll(`
`,m);return t.slice(0,s)+(t.charAt(s-1)===`
`?"":m)+f+t.slice(s)}function we(t,e,[o,r]){if(he(t,e)){let m=t.slice(0,o.start),f=t.slice(t.slice(0,r.end).trimEnd().length);return/,\s*$/.test(m)?m.replace(/,\s*$/,"")+f:m+f.replace(/^\s*,\s*/,"")}let n=ge(
t,o.start),i=t.slice(n).search(/\S/),s=o!==r;return t.slice(0,n)+t.slice(ye(t,n,(m,f)=>m>i||s&&m===i&&f.startsWith("- ")))}function be(t,e,o){let r=De(t).slice(e,e+1);for(let n of o){let i=r[0]&&dt(r.
at(-1),n)?.[1];if(!i)break;r.push(i)}return r}function xe(t,e,o){let r=t.startsWith("\uFEFF")?"\uFEFF":"",n=m=>JSON.parse(JSON.stringify(_(m,""))),i=n(t),s=i.length>0?e(t.slice(r.length)):void 0;if(s!==
void 0)return o(i),$e(n(s),i)?r+s:void 0}function Oe(t,e,o,r){let n=s=>s.reduceRight((m,f)=>f==="-"?[m]:{[f]:m},r),i=s=>{let m=be(s,e,o),[f,a,p]=[m.at(-1),m.at(-2),m.length-1];if(!f)return;if(typeof f.
value=="object"&&f.value!==null)return _e(s,f,n(o.slice(p)));if(f.value!==null)return s.slice(0,f.start)+String(r)+s.slice(s.slice(0,f.end).trimEnd().length);let u=a&&dt(a,o[p-1]??"");return u&&i(we(s,
a,u))};return xe(t,i,s=>{let m=o.at(-1)==="-"?[e,...o.slice(0,-1)]:void 0;ut(s,m??[e,...o],m?[...A(s,m)??[],r]:r)})}function V(t,e,o){let r=o;return xe(t,i=>{let s=be(i,e,o);if(s.length<=o.length)return;
for(;r.length>1&&Object.keys(s[r.length-1]?.value??{}).length===1;)r=r.slice(0,-1);let m=s[r.length-1],f=dt(m,r.at(-1)??"");return f&&we(i,m,f)},i=>{let[s,m]=[A(i,[e,...r.slice(0,-1)]),r.at(-1)??""];Array.
isArray(s)?s.splice(Number(m),1):delete s[m]})}var Be=t=>Ht(U(t)).split(/\$\{[^}]*\}|\*/).map(X).join(".*");function Pe({state:t,owner:e,object:o}){let r=e.job.inputs&&Gt(e.job.inputs,o),n=f=>rt(f)&&Bt(f,o.kind)&&Kt(f).some(a=>a.object.kind===o.kind&&
a.object.name===o.name),i=r?t.tree.files.get(r.file):e.job.inputs?.manifests.find(n),s=(i?zt(i):[]).map(f=>v(f,"kind")===o.kind?v(f,"metadata","name"):""),m=s.find(f=>f===o.name)??s.filter(f=>f&&qt(f,
o.name)).sort((f,a)=>a.length-f.length)[0];return i&&m?{file:i.path,document:s.indexOf(m),name:m}:void 0}var ke=({state:t,owner:e})=>({state:t,owner:t.owners.get(e.parent??"")??e,object:e.object});function Ue(t,e,o,r){
let n=o.at(-1)==="-"?o.slice(0,-1).map(String):void 0,i=n&&M(t.body,...n).length>0,s=n?[{op:"add",path:`/${(i?o:n).join("/")}`,value:i?r:[r]}]:Ot({apiVersion:t.body.apiVersion,kind:t.kind,metadata:{name:"\
any"}},Z(o.reduceRight((m,f)=>({[f]:m}),r)));return{target:{kind:t.kind,name:e},patch:P(s)}}function ht(t,e,o,r=0){let{owner:n,object:i}=t,s=Pe(t),m=Ue(i,s?X(s.name):Be(i.name),e,o),f=(u,c)=>r<3?ht(ke(
t),u,c,r+1):[];if(Ft(n.object))return f(["spec","postRenderers","-"],{kustomize:{patches:[m]}});if(Lt(n.object)){let u=Pe(ke(t));return[...M(T(n.object),"resources").flatMap((d,g)=>u&&v(d,"kind")===i.
kind?[{...u,path:["spec","resources",g,...e],value:o}]:[]),...e[0]==="metadata"?f(["spec","commonMetadata",...e.slice(1)],o):[]]}let a=St(v(T(n.object),"path")),[p]=Et.flatMap(u=>n.job.inputs?.files.get(
At(a,u))??[]).filter(rt);return[...s?[{...s,path:e,value:o}]:[],...p?[{file:p.path,document:0,path:["patches","-"],value:m}]:[],...f(["spec","patches","-"],m)]}function gt(t,e){let[[o="",r]=[]]=Object.
entries(Z(B(t.owner.object),"metadata","annotations"));return e?ht(t,["spec","deletionPolicy"],"Orphan"):ht(t,["metadata","annotations",o],r)}function Se(t,{document:e,path:o,value:r},n){if(!n)return Oe(
t,e,o,r);if(o.at(-1)!=="-")return V(t,e,o)??V(t,e,o.map(f=>f==="annotations"?"labels":f));let i=o.slice(0,-1).map(String),s=f=>JSON.stringify(f).replace(/\\+n|[\s-]|\/(?=-)/g,""),m=M(_(t,"")[e],...i).
findLastIndex(f=>s(f)===s(r));return m<0?void 0:V(t,e,[...i,m])}function yt(t,e){let o=e.flatMap(r=>Xt([...r.owners.values()].map(n=>({key:n.key,before:n}))).flatMap(({key:n,before:i})=>Vt(i?.inventory).map(s=>[`${r.root.cluster} ${n} ${vt(s)}`,{state:r,owner:r.owners.
get(n),object:s}])));return{texts:t,states:e,targets:new Map(o)}}function E(t,{orphan:e,undo:o}){if(!t)return!1;let{owner:r,object:n}=t;return(e?T(n).deletionPolicy==="Orphan":F(r.object,n)?.certain===
!0)!==o}var J=(t,e,o,r)=>[...e.targets].flatMap(([n,i])=>!o.has(n)&&E(i,r)!==E(t.targets.get(n),r)?i:[]);function wt(t,e){let o=_t(t.files.get(e));return ze(o)?o.toString():void 0}function He(t,{texts:e},o,r){
let n=new Map(e);for(let i of o){let s=n.get(i.file)??wt(t,i.file),m=s===void 0?void 0:Se(s,i,r);m!==void 0&&n.set(i.file,m)}return n}async function Ae(t,e,o,r,n){let i=async(p,u)=>{let c=He(t,p,u,r.undo),
d=Ke(c,p.texts)?void 0:yt(c,await n(c));return d&&[...p.targets.keys()].every(g=>d.targets.has(g))?d:void 0},s=({targets:p})=>[...o].flatMap(u=>p.get(u)??[]).filter(u=>!E(u,r)),m=W(s(e).flatMap(p=>gt(
p,r.orphan).slice(0,1)),p=>JSON.stringify(p)),f=m.length>1&&await i(e,m);if(f&&s(f).length===0&&J(e,f,o,r).length===0)return f;let a=e;for(let p of o){let u=a.targets.get(p);if(!u||E(u,r))continue;let c=gt(
u,r.orphan),d;for(let g of[...c.map(y=>[y]),...r.undo?[c]:[]]){let y=await i(a,g);if(!y||!E(y.targets.get(p),r))continue;let x=J(a,y,o,r).length;if((!d||x<d.others)&&(d={trial:y,others:x}),x===0)break}
a=d?.trial??a}return a}import{accessSync as qe,constants as Ge,lstatSync as Ve,readFileSync as Je,renameSync as Ye,rmSync as Xe,writeFileSync as Ze}from"node:fs";import{join as Qe}from"node:path";var bt=t=>t.replaceAll(`\r
`,`
`);function Ee(t,e){let o=e.map(({file:r,before:n,after:i})=>{let s=Qe(t,r),m=Ve(s,{throwIfNoEntry:!1}),f=m?.isFile()?Je(s,"utf8"):"";if(!m||bt(f)!==bt(n))throw new k(`${r} has edits that Git does not\
 show, so nothing was written. Commit or undo them, and run this again.`);let a=f===n?i:bt(i).replaceAll(`
`,`\r
`);return{path:s,partial:`${s}.${process.pid}.tmp`,text:a,mode:m.mode}});try{for(let{path:r,partial:n,text:i,mode:s}of o)qe(r,Ge.W_OK),Ze(n,i,{mode:s,flag:"wx"})}catch(r){for(let{partial:n}of o)Xe(n,{
force:!0});throw new k(`Nothing was written: ${kt(r)}`)}for(let{path:r,partial:n}of o)Ye(n,r)}function tr({patterns:t,irreplaceable:e,orphan:o,write:r,undo:n,as:i}){let s=t.find(a=>!a.includes("/")),f=[[t.length===0&&!e,"Name the objects to protect, as Kind/namespace/name, or use --irreplaceab\
le."],[s!==void 0,`"${s}" is no pattern. Write Kind/namespace/name or Kind/name, with * for any part.`],[i&&!it.includes(i),`--as takes ${it.join(", ")}.`],[i&&(!e||r||n),"--as needs --irreplaceable, \
and prints a rule, so it takes no --write or --undo."],[o&&e,"--orphan is for Kustomizations that you name, so it takes no --irreplaceable."]].find(([a])=>a);if(f)throw new k(f[1])}var Y=({state:t,owner:e,
object:o})=>Dt({...Tt(o),cluster:Ut(t.root.cluster,e.target)});function er({targets:t,states:e},{policy:o},r){let{patterns:n,cluster:i,irreplaceable:s,orphan:m}=r;if(i&&![...t.values()].some(c=>et(i,Y(
c).cluster)))throw new k(`--cluster ${i} matches none of ${tt(e.map(({root:c})=>c.cluster),20)}.`);let f=new Map(e.map(c=>[c,te(c,o)])),a=[...t].map(([c,d])=>({key:c,target:d,subject:Y(d)})).filter(({
subject:c})=>(!i||et(i,c.cluster))&&(!m||Nt(c))),p=n.flatMap(c=>{let d=a.filter(({subject:O})=>jt(c,O.cluster,O));if(d.length>0)return d;let{owners:g,seen:y}=nt(e),x=y<g?` ${Q(g-y,"owner")} could not \
be seen: audit says why.`:"";throw new k(`${c} matches no ${m?"Kustomization":"object"}. Run this on a branch that still has it.${x}`)}),u=({target:c,subject:d})=>{let g=f.get(c.state);return g.irreplaceable(
c)!==void 0&&!g.isFluxOwn(c)&&!ot(d)};return new Set([...p,...s?a.filter(u):[]].map(({key:c})=>c))}function rr({state:t,owner:e,object:o},{orphan:r,undo:n}){let i=n?void 0:Zt(t,e,r?"deletionPolicy":"a\
nnotation"),s=F(e.object,o),m=n?"its protection comes from a patch or a chart that protect did not write":s&&!r?`${s.reason} Annotate it in the cluster`:i?`${i.file}:${i.line} overrides it`:`no file o\
f this repository reaches it through ${D(e.object)}`;return U(`No edit takes effect on ${D(o)} of ${t.root.cluster}: ${m}.`)}function or(t){let{owners:e,seen:o}=nt(t);return["Flux's own objects are le\
ft out, since flux bootstrap writes their files anew. The check blocks their removal.",...o<e?[`${Q(e-o,"owner")} could not be seen, and may hold more: audit says why.`]:[]]}function nr({targets:t},e){
let o=[...e].flatMap(i=>t.get(i)??[]),r=[...t.values()].filter(i=>Ct(i.object)&&!ot(i.object)&&!F(i.owner.object,i.object)&&o.some(({state:s,object:m})=>s===i.state&&m.namespace===i.object.name)),n=j(
r.map(({object:i})=>D(i)));return n.length>0?[`Removing ${tt(n)} would still take what is in it. Protect that too, if it is to leave Git.`]:[]}async function ir(t,e,o,r){tr(r);let n=await ee(t,e,o),{tree:i,
workspace:s,states:m}=n,f={orphan:r.orphan===!0,undo:r.undo===!0},a=yt(new Map,m),p=er(a,n,r),u=[...p].map(l=>Y(a.targets.get(l))),c={schemaVersion:1,verdict:"pass",undo:f.undo,matches:u,others:[],failures:[],
files:[],diff:"",written:!1,notes:[]};if(r.as&&u.length===0)throw new k("No cluster has an irreplaceable object, so there is no rule to print.");if(r.as)return{...c,rule:ie(r.as,u)};let d=await Ae(i,a,
p,f,async l=>{let h=i.reader.treeOfFiles(i.commit,new Map([...l].map(([w,S])=>[w,Buffer.from(S)]))),b=new Map([...i.files,...h.files]);return(await Qt(s,{...i,files:b},m.map(w=>w.start))).states}),g=[
...p].flatMap(l=>E(d.targets.get(l),f)?[]:rr(a.targets.get(l),f));if(g.length>0)return{...c,verdict:"block",failures:g};let y=[...d.texts].map(([l,h])=>({file:l,before:wt(i,l)??"",after:h}));r.write&&
Ee(e.workTree??t.directory,y);let x=y.map(me),O=y.flatMap(({file:l},h)=>x[h]===void 0?`The edit to ${l} is not shown, as its diff would hold a Secret's value. --write makes it.`:[]);return{...c,others:J(
a,d,p,f).map(Y),files:y.map(({file:l})=>l),diff:x.join(""),written:r.write===!0&&y.length>0,notes:[...O,...r.irreplaceable?or(m):[],...f.undo||f.orphan?[]:nr(d,p)]}}var dn=async(...t)=>$(await ir(...t));export{dn as a};
