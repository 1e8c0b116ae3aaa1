import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as fr,c as ur}from"./chunk-FH5ZEKFK.js";import{o as nr,p as rr,q as or}from"./chunk-4CPLX2TI.js";import{c as Ds,e as ar,f as lr}from"./chunk-BO6KIWWP.js";import{a as ir}from"./chunk-SBREVOH6.js";
import{h as _s}from"./chunk-KT2R63L7.js";import{c as tr}from"./chunk-YNZYRIDE.js";import{a as er,i as De}from"./chunk-IWYAP4TA.js";import{a as sr}from"./chunk-TRAJVFJO.js";import{
b as _e}from"./chunk-WJAVZJMX.js";import{A as Ts,Ca as ye,D as $n,Da as Vn,E as ae,F as de,Ha as Is,Ia as be,J as _n,Na as bt,Oa as Jn,P as Dn,Q as Bn,Qb as we,R as ge,Rb as zn,S as jn,T as Rn,Ta as Hn,
U as Fn,W as Kn,_ as Ps,fa as U,ga as xn,gd as Se,ha as Un,id as $s,if as cr,jd as Xn,k as oe,l as yt,la as Yn,od as Zn,pa as Wn,qb as wt,rb as Gn,sd as $e,tb as Ms,td as Y,ub as Qn,uc as H,ud as St,x as Mn,
za as Cs}from"./chunk-AIPVOPQB.js";import{a as gt,b as S,d as Tl}from"./chunk-JPPC3ULB.js";var O=S(M=>{"use strict";var Ws=Symbol.for("yaml.alias"),Tr=Symbol.for("yaml.document"),Lt=Symbol.for("yaml.map"),Pr=Symbol.for("yaml.pair"),Vs=Symbol.for("yaml.scalar"),Tt=Symbol.for("yaml.seq"),W=Symbol.
for("yaml.node.type"),Yl=s=>!!s&&typeof s=="object"&&s[W]===Ws,Wl=s=>!!s&&typeof s=="object"&&s[W]===Tr,Vl=s=>!!s&&typeof s=="object"&&s[W]===Lt,Jl=s=>!!s&&typeof s=="object"&&s[W]===Pr,Cr=s=>!!s&&typeof s==
"object"&&s[W]===Vs,Hl=s=>!!s&&typeof s=="object"&&s[W]===Tt;function Ir(s){if(s&&typeof s=="object")switch(s[W]){case Lt:case Tt:return!0}return!1}function Gl(s){if(s&&typeof s=="object")switch(s[W]){case Ws:case Lt:case Vs:case Tt:
return!0}return!1}var Ql=s=>(Cr(s)||Ir(s))&&!!s.anchor;M.ALIAS=Ws;M.DOC=Tr;M.MAP=Lt;M.NODE_TYPE=W;M.PAIR=Pr;M.SCALAR=Vs;M.SEQ=Tt;M.hasAnchor=Ql;M.isAlias=Yl;M.isCollection=Ir;M.isDocument=Wl;M.isMap=Vl;
M.isNode=Gl;M.isPair=Jl;M.isScalar=Cr;M.isSeq=Hl});var je=S(Js=>{"use strict";var I=O(),$=Symbol("break visit"),Mr=Symbol("skip children"),F=Symbol("remove node");function Pt(s,e){let t=$r(e);I.isDocument(s)?Ae(null,s.contents,t,Object.freeze([s]))===
F&&(s.contents=null):Ae(null,s,t,Object.freeze([]))}Pt.BREAK=$;Pt.SKIP=Mr;Pt.REMOVE=F;function Ae(s,e,t,i){let n=_r(s,e,t,i);if(I.isNode(n)||I.isPair(n))return Dr(s,i,n),Ae(s,n,t,i);if(typeof n!="symb\
ol"){if(I.isCollection(e)){i=Object.freeze(i.concat(e));for(let r=0;r<e.items.length;++r){let o=Ae(r,e.items[r],t,i);if(typeof o=="number")r=o-1;else{if(o===$)return $;o===F&&(e.items.splice(r,1),r-=1)}}}else if(I.
isPair(e)){i=Object.freeze(i.concat(e));let r=Ae("key",e.key,t,i);if(r===$)return $;r===F&&(e.key=null);let o=Ae("value",e.value,t,i);if(o===$)return $;o===F&&(e.value=null)}}return n}async function Ct(s,e){
let t=$r(e);I.isDocument(s)?await Ne(null,s.contents,t,Object.freeze([s]))===F&&(s.contents=null):await Ne(null,s,t,Object.freeze([]))}Ct.BREAK=$;Ct.SKIP=Mr;Ct.REMOVE=F;async function Ne(s,e,t,i){let n=await _r(
s,e,t,i);if(I.isNode(n)||I.isPair(n))return Dr(s,i,n),Ne(s,n,t,i);if(typeof n!="symbol"){if(I.isCollection(e)){i=Object.freeze(i.concat(e));for(let r=0;r<e.items.length;++r){let o=await Ne(r,e.items[r],
t,i);if(typeof o=="number")r=o-1;else{if(o===$)return $;o===F&&(e.items.splice(r,1),r-=1)}}}else if(I.isPair(e)){i=Object.freeze(i.concat(e));let r=await Ne("key",e.key,t,i);if(r===$)return $;r===F&&(e.
key=null);let o=await Ne("value",e.value,t,i);if(o===$)return $;o===F&&(e.value=null)}}return n}function $r(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function _r(s,e,t,i){if(typeof t=="function")return t(s,e,i);if(I.
isMap(e))return t.Map?.(s,e,i);if(I.isSeq(e))return t.Seq?.(s,e,i);if(I.isPair(e))return t.Pair?.(s,e,i);if(I.isScalar(e))return t.Scalar?.(s,e,i);if(I.isAlias(e))return t.Alias?.(s,e,i)}function Dr(s,e,t){
let i=e[e.length-1];if(I.isCollection(i))i.items[s]=t;else if(I.isPair(i))s==="key"?i.key=t:i.value=t;else if(I.isDocument(i))i.contents=t;else{let n=I.isAlias(i)?"alias":"scalar";throw new Error(`Can\
not replace node with ${n} parent`)}}Js.visit=Pt;Js.visitAsync=Ct});var Hs=S(jr=>{"use strict";var Br=O(),zl=je(),Xl={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Zl=s=>s.replace(/[!,[\]{}]/g,e=>Xl[e]),Re=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let i=e.trim().split(
/[ \t]+/),n=i.shift();switch(n){case"%TAG":{if(i.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[r,o]=i;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=i;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${n}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,i,n]=e.match(/^(.*!)([^!]*)$/s);n||t(`The\
 ${e} tag has no suffix`);let r=this.tags[i];if(r)try{return r+decodeURIComponent(n)}catch(o){return t(String(o)),null}return i==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,i]of Object.
entries(this.tags))if(e.startsWith(i))return t+Zl(e.substring(i.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.
tags),n;if(e&&i.length>0&&Br.isNode(e.contents)){let r={};zl.visit(e.contents,(o,a)=>{Br.isNode(a)&&a.tag&&(r[a.tag]=!0)}),n=Object.keys(r)}else n=[];for(let[r,o]of i)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||n.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};Re.defaultYaml={explicit:!1,version:"1.2"};Re.defaultTags={"!!":"tag:yaml.org,2002:"};jr.Directives=Re});var It=S(Fe=>{"use strict";var Rr=O(),ec=je();function tc(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function Fr(s){let e=new Set;return ec.visit(s,{Value(t,i){i.anchor&&e.add(i.anchor)}}),e}function Kr(s,e){for(let t=1;;++t){let i=`${s}${t}`;if(!e.has(i))return i}}function sc(s,e){let t=[],
i=new Map,n=null;return{onAnchor:r=>{t.push(r),n??(n=Fr(s));let o=Kr(e,n);return n.add(o),o},setAnchors:()=>{for(let r of t){let o=i.get(r);if(typeof o=="object"&&o.anchor&&(Rr.isScalar(o.node)||Rr.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:i}}Fe.anchorIsValid=tc;Fe.anchorNames=Fr;Fe.createNodeAnchors=
sc;Fe.findNewAnchor=Kr});var Gs=S(xr=>{"use strict";function Ke(s,e,t,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let n=0,r=i.length;n<r;++n){let o=i[n],a=Ke(s,i,String(n),o);a===void 0?delete i[n]:a!==o&&(i[n]=a)}else if(i instanceof
Map)for(let n of Array.from(i.keys())){let r=i.get(n),o=Ke(s,i,n,r);o===void 0?i.delete(n):o!==r&&i.set(n,o)}else if(i instanceof Set)for(let n of Array.from(i)){let r=Ke(s,i,n,n);r===void 0?i.delete(
n):r!==n&&(i.delete(n),i.add(r))}else for(let[n,r]of Object.entries(i)){let o=Ke(s,i,n,r);o===void 0?delete i[n]:o!==r&&(i[n]=o)}return s.call(e,t,i)}xr.applyReviver=Ke});var Q=S(Yr=>{"use strict";var ic=O();function Ur(s,e,t){if(Array.isArray(s))return s.map((i,n)=>Ur(i,String(n),t));if(s&&typeof s.toJSON=="function"){if(!t||!ic.hasAnchor(s))return s.toJSON(e,t);let i={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,i),t.onCreate=r=>{i.res=r,delete t.onCreate};let n=s.toJSON(e,t);return t.onCreate&&t.onCreate(n),n}return typeof s=="bigint"&&!t?.keep?Number(s):s}Yr.
toJS=Ur});var Mt=S(Vr=>{"use strict";var nc=Gs(),Wr=O(),rc=Q(),Qs=class{constructor(e){Object.defineProperty(this,Wr.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:i,onAnchor:n,reviver:r}={}){if(!Wr.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},a=rc.toJS(this,"",o);if(typeof n=="function")for(let{count:l,res:c}of o.anchors.values())n(c,l);return typeof r==
"function"?nc.applyReviver(r,{"":a},"",a):a}};Vr.NodeBase=Qs});var xe=S(Jr=>{"use strict";var oc=It(),ac=je(),Oe=O(),lc=Mt(),cc=Q(),zs=class extends lc.NodeBase{constructor(e){super(Oe.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;t?.aliasResolveCache?i=t.aliasResolveCache:(i=[],ac.visit(e,{Node:(r,o)=>{
(Oe.isAlias(o)||Oe.hasAnchor(o))&&i.push(o)}}),t&&(t.aliasResolveCache=i));let n;for(let r of i){if(r===this)break;r.anchor===this.source&&(n=r)}if(n&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,l=r.get(
n);if(l||(cc.toJS(n,null,t),l=r.get(n)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(a>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
$t(o,n,r)),l.count*l.aliasCount>a)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return n}toJSON(e,t){if(!t)return{source:this.source};let i=this.resolve(
t.doc,t);if(!i){let n=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(n)}return t.anchors.get(i).res}toString(e,t,i){let n=`*${this.source}`;if(e){
if(oc.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${n} `}return n}};function $t(s,e,t){if(Oe.isAlias(e)){let i=e.resolve(s),n=t&&i&&t.get(i);return n?n.count*n.aliasCount:0}else if(Oe.isCollection(e)){let i=0;for(let n of e.items){let r=$t(s,n,
t);r>i&&(i=r)}return i}else if(Oe.isPair(e)){let i=$t(s,e.key,t),n=$t(s,e.value,t);return Math.max(i,n)}return 1}Jr.Alias=zs});var L=S(Xs=>{"use strict";var fc=O(),uc=Mt(),mc=Q(),pc=s=>!s||typeof s!="function"&&typeof s!="object",z=class extends uc.NodeBase{constructor(e){super(fc.SCALAR),this.value=e}toJSON(e,t){return t?.keep?
this.value:mc.toJS(this.value,e,t)}toString(){return String(this.value)}};z.BLOCK_FOLDED="BLOCK_FOLDED";z.BLOCK_LITERAL="BLOCK_LITERAL";z.PLAIN="PLAIN";z.QUOTE_DOUBLE="QUOTE_DOUBLE";z.QUOTE_SINGLE="QU\
OTE_SINGLE";Xs.Scalar=z;Xs.isScalarValue=pc});var Ue=S(Gr=>{"use strict";var hc=xe(),le=O(),Hr=L(),dc="tag:yaml.org,2002:";function gc(s,e,t){if(e){let i=t.filter(r=>r.tag===e),n=i.find(r=>!r.format)??i[0];if(!n)throw new Error(`Tag ${e} not foun\
d`);return n}return t.find(i=>i.identify?.(s)&&!i.format)}function yc(s,e,t){if(le.isDocument(s)&&(s=s.contents),le.isNode(s))return s;if(le.isPair(s)){let f=t.schema[le.MAP].createNode?.(t.schema,null,
t);return f.items.push(s),f}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:i,onAnchor:n,onTagObj:r,
schema:o,sourceObjects:a}=t,l;if(i&&s&&typeof s=="object"){if(l=a.get(s),l)return l.anchor??(l.anchor=n(s)),new hc.Alias(l.anchor);l={anchor:null,node:null},a.set(s,l)}e?.startsWith("!!")&&(e=dc+e.slice(
2));let c=gc(s,e,o.tags);if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let f=new Hr.Scalar(s);return l&&(l.node=f),f}c=s instanceof Map?o[le.MAP]:Symbol.iterator in Object(
s)?o[le.SEQ]:o[le.MAP]}r&&(r(c),delete t.onTagObj);let m=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new Hr.Scalar(s);return e?m.tag=e:
c.default||(m.tag=c.tag),l&&(l.node=m),m}Gr.createNode=yc});var Dt=S(_t=>{"use strict";var bc=Ue(),K=O(),wc=Mt();function Zs(s,e,t){let i=t;for(let n=e.length-1;n>=0;--n){let r=e[n];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=i,i=o}else i=new Map(
[[r,i]])}return bc.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Qr=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,ei=class extends wc.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(i=>K.isNode(i)||K.isPair(i)?i.clone(e):i),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Qr(e))this.add(t);else{let[i,...n]=e,r=this.get(i,!0);if(K.isCollection(r))r.addIn(n,t);else if(r===void 0&&this.schema)this.set(i,Zs(this.schema,n,t));else throw new Error(`E\
xpected YAML collection at ${i}. Remaining path: ${n}`)}}deleteIn(e){let[t,...i]=e;if(i.length===0)return this.delete(t);let n=this.get(t,!0);if(K.isCollection(n))return n.deleteIn(i);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${i}`)}getIn(e,t){let[i,...n]=e,r=this.get(i,!0);return n.length===0?!t&&K.isScalar(r)?r.value:r:K.isCollection(r)?r.getIn(n,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!K.isPair(t))return!1;let i=t.value;return i==null||e&&K.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(e){let[t,...i]=e;if(i.length===0)return this.
has(t);let n=this.get(t,!0);return K.isCollection(n)?n.hasIn(i):!1}setIn(e,t){let[i,...n]=e;if(n.length===0)this.set(i,t);else{let r=this.get(i,!0);if(K.isCollection(r))r.setIn(n,t);else if(r===void 0&&
this.schema)this.set(i,Zs(this.schema,n,t));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${n}`)}}};_t.Collection=ei;_t.collectionFromPath=Zs;_t.isEmptyPath=Qr});var Ye=S(Bt=>{"use strict";var Sc=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function ti(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var vc=(s,e,t)=>s.endsWith(`
`)?ti(t,e):t.includes(`
`)?`
`+ti(t,e):(s.endsWith(" ")?"":" ")+t;Bt.indentComment=ti;Bt.lineComment=vc;Bt.stringifyComment=Sc});var Xr=S(We=>{"use strict";var kc="flow",si="block",jt="quoted";function Ac(s,e,t="flow",{indentAtStart:i,lineWidth:n=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!n||n<0)return s;n<r&&(r=0);
let l=Math.max(1+r,1+n-e.length);if(s.length<=l)return s;let c=[],m={},f=n-e.length;typeof i=="number"&&(i>n-Math.max(2,r)?c.push(0):f=n-i);let u,h,y=!1,p=-1,d=-1,w=-1;t===si&&(p=zr(s,p,e.length),p!==
-1&&(f=p+l));for(let b;b=s[p+=1];){if(t===jt&&b==="\\"){switch(d=p,s[p+1]){case"x":p+=3;break;case"u":p+=5;break;case"U":p+=9;break;default:p+=1}w=p}if(b===`
`)t===si&&(p=zr(s,p,e.length)),f=p+e.length+l,u=void 0;else{if(b===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let v=s[p+1];v&&v!==" "&&v!==`
`&&v!=="	"&&(u=p)}if(p>=f)if(u)c.push(u),f=u+l,u=void 0;else if(t===jt){for(;h===" "||h==="	";)h=b,b=s[p+=1],y=!0;let v=p>w+1?p-2:d-1;if(m[v])return s;c.push(v),m[v]=!0,f=v+l,u=void 0}else y=!0}h=b}if(y&&
a&&a(),c.length===0)return s;o&&o();let g=s.slice(0,c[0]);for(let b=0;b<c.length;++b){let v=c[b],A=c[b+1]||s.length;v===0?g=`
${e}${s.slice(0,A)}`:(t===jt&&m[v]&&(g+=`${s[v]}\\`),g+=`
${e}${s.slice(v+1,A)}`)}return g}function zr(s,e,t){let i=e,n=e+1,r=s[n];for(;r===" "||r==="	";)if(e<n+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);i=e,n=e+1,r=s[n]}return i}We.FOLD_BLOCK=si;We.FOLD_FLOW=kc;We.FOLD_QUOTED=jt;We.foldFlowLines=Ac});var Je=S(Zr=>{"use strict";var j=L(),X=Xr(),Ft=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Kt=s=>/^(%|---|\.\.\.)/m.
test(s);function Nc(s,e,t){if(!e||e<0)return!1;let i=e-t,n=s.length;if(n<=i)return!1;for(let r=0,o=0;r<n;++r)if(s[r]===`
`){if(r-o>i)return!0;if(o=r+1,n-o<=i)return!1}return!0}function Ve(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:i}=e,n=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(Kt(s)?"  ":""),o="",a=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(o+=t.slice(a,l)+"\\ ",l+=1,a=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{o+=t.slice(a,l);let m=t.
substr(l+2,4);switch(m){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:m.substr(0,2)==="00"?o+="\\x"+m.substr(2):o+=t.substr(l,6)}l+=5,a=l+1}break;case"n":if(i||t[l+2]==='"'||t.length<n)l+=1;else{for(o+=t.slice(a,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)o+=`
`,l+=2;o+=r,t[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+t.slice(a):t,i?o:X.foldFlowLines(o,r,X.FOLD_QUOTED,Ft(e,!1))}function ii(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Ve(s,e);let t=e.indent||(Kt(s)?"  ":""),i="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?i:X.foldFlowLines(i,t,X.FOLD_FLOW,Ft(e,!1))}function Ee(s,e){let{singleQuote:t}=e.options,i;if(t===!1)i=Ve;else{let n=s.includes('"'),r=s.includes("'");n&&!r?i=ii:r&&!n?
i=Ve:i=t?ii:Ve}return i(s,e)}var ni;try{ni=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{ni=/\n+(?!\n|$)/g}function Rt({comment:s,type:e,value:t},i,n,r){let{blockQuote:o,commentString:a,lineWidth:l}=i.options;if(!o||/\n[\t ]+$/.test(t))return Ee(t,i);let c=i.indent||(i.forceBlockIndent||
Kt(t)?"  ":""),m=o==="literal"?!0:o==="folded"||e===j.Scalar.BLOCK_FOLDED?!1:e===j.Scalar.BLOCK_LITERAL?!0:!Nc(t,l,c.length);if(!t)return m?`|
`:`>
`;let f,u;for(u=t.length;u>0;--u){let A=t[u-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let h=t.substring(u),y=h.indexOf(`
`);y===-1?f="-":t===h||y!==h.length-1?(f="+",r&&r()):f="",h&&(t=t.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(ni,`$&${c}`));let p=!1,d,w=-1;for(d=0;d<t.length;++d){let A=t[d];if(A===" ")p=!0;else if(A===`
`)w=d;else break}let g=t.substring(0,w<d?w+1:d);g&&(t=t.substring(g.length),g=g.replace(/\n+/g,`$&${c}`));let v=(p?c?"2":"1":"")+f;if(s&&(v+=" "+a(s.replace(/ ?[\r\n]+/g," ")),n&&n()),!m){let A=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),N=!1,E=Ft(i,!0);o!=="folded"&&e!==j.Scalar.BLOCK_FOLDED&&(E.onOverflow=()=>{N=!0});let k=X.foldFlowLines(
`${g}${A}${h}`,c,X.FOLD_BLOCK,E);if(!N)return`>${v}
${c}${k}`}return t=t.replace(/\n+/g,`$&${c}`),`|${v}
${c}${g}${t}${h}`}function Oc(s,e,t,i){let{type:n,value:r}=s,{actualString:o,implicitKey:a,indent:l,indentStep:c,inFlow:m}=e;if(a&&r.includes(`
`)||m&&/[[\]{},]/.test(r))return Ee(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||m||!r.includes(`
`)?Ee(r,e):Rt(s,e,t,i);if(!a&&!m&&n!==j.Scalar.PLAIN&&r.includes(`
`))return Rt(s,e,t,i);if(Kt(r)){if(l==="")return e.forceBlockIndent=!0,Rt(s,e,t,i);if(a&&l===c)return Ee(r,e)}let f=r.replace(/\n+/g,`$&
${l}`);if(o){let u=p=>p.default&&p.tag!=="tag:yaml.org,2002:str"&&p.test?.test(f),{compat:h,tags:y}=e.doc.schema;if(y.some(u)||h?.some(u))return Ee(r,e)}return a?f:X.foldFlowLines(f,l,X.FOLD_FLOW,Ft(e,
!1))}function Ec(s,e,t,i){let{implicitKey:n,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==j.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=j.Scalar.QUOTE_DOUBLE);let l=m=>{switch(m){case j.Scalar.BLOCK_FOLDED:case j.Scalar.BLOCK_LITERAL:return n||r?Ee(o.value,e):Rt(o,e,t,i);case j.Scalar.QUOTE_DOUBLE:return Ve(o.value,e);case j.
Scalar.QUOTE_SINGLE:return ii(o.value,e);case j.Scalar.PLAIN:return Oc(o,e,t,i);default:return null}},c=l(a);if(c===null){let{defaultKeyType:m,defaultStringType:f}=e.options,u=n&&m||f;if(c=l(u),c===null)
throw new Error(`Unsupported default string type ${u}`)}return c}Zr.stringifyString=Ec});var He=S(ri=>{"use strict";var qc=It(),Z=O(),Lc=Ye(),Tc=Je();function Pc(s,e){let t=Object.assign({blockQuote:!0,commentString:Lc.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),i;switch(t.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:i,options:t}}function Cc(s,e){if(e.tag){let n=s.filter(r=>r.tag===e.tag);if(n.length>0)return n.
find(r=>r.format===e.format)??n[0]}let t,i;if(Z.isScalar(e)){i=e.value;let n=s.filter(r=>r.identify?.(i));if(n.length>1){let r=n.filter(o=>o.test);r.length>0&&(n=r)}t=n.find(r=>r.format===e.format)??n.
find(r=>!r.format)}else i=e,t=s.find(n=>n.nodeClass&&i instanceof n.nodeClass);if(!t){let n=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${n} value`)}return t}
function Ic(s,e,{anchors:t,doc:i}){if(!i.directives)return"";let n=[],r=(Z.isScalar(s)||Z.isCollection(s))&&s.anchor;r&&qc.anchorIsValid(r)&&(t.add(r),n.push(`&${r}`));let o=s.tag??(e.default?null:e.tag);
return o&&n.push(i.directives.tagString(o)),n.join(" ")}function Mc(s,e,t,i){if(Z.isPair(s))return s.toString(e,t,i);if(Z.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.has(
s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let n,r=Z.isNode(s)?s:e.doc.
createNode(s,{onTagObj:l=>n=l});n??(n=Cc(e.doc.schema.tags,r));let o=Ic(r,n,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof n.stringify=="function"?n.stringify(r,e,t,i):Z.
isScalar(r)?Tc.stringifyString(r,e,t,i):r.toString(e,t,i);return o?Z.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}ri.createStringifyContext=Pc;ri.stringify=Mc});var io=S(so=>{"use strict";var V=O(),eo=L(),to=He(),Ge=Ye();function $c({key:s,value:e},t,i,n){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:c,indentSeq:m,simpleKeys:f}}=t,u=V.
isNode(s)&&s.comment||null;if(f){if(u)throw new Error("With simple keys, key nodes cannot have comments");if(V.isCollection(s)||!V.isNode(s)&&typeof s=="object"){let E="With simple keys, collection ca\
nnot be used as a key value";throw new Error(E)}}let h=!f&&(!s||u&&e==null&&!t.inFlow||V.isCollection(s)||(V.isScalar(s)?s.type===eo.Scalar.BLOCK_FOLDED||s.type===eo.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!h&&(f||!r),indent:a+l});let y=!1,p=!1,d=to.stringify(s,t,()=>y=!0,()=>p=!0);if(!h&&!t.inFlow&&d.length>1024){if(f)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");h=!0}if(t.inFlow){if(r||e==null)return y&&i&&i(),d===""?"?":h?`? ${d}`:d}else if(r&&!f||e==null&&h)return d=`? ${d}`,u&&!y?d+=Ge.lineComment(
d,t.indent,c(u)):p&&n&&n(),d;y&&(u=null),h?(u&&(d+=Ge.lineComment(d,t.indent,c(u))),d=`? ${d}
${a}:`):(d=`${d}:`,u&&(d+=Ge.lineComment(d,t.indent,c(u))));let w,g,b;V.isNode(e)?(w=!!e.spaceBefore,g=e.commentBefore,b=e.comment):(w=!1,g=null,b=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!h&&!u&&V.isScalar(e)&&(t.indentAtStart=d.length+1),p=!1,!m&&l.length>=2&&!t.inFlow&&!h&&V.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let v=!1,A=to.stringify(e,t,()=>v=!0,
()=>p=!0),N=" ";if(u||w||g){if(N=w?`
`:"",g){let E=c(g);N+=`
${Ge.indentComment(E,t.indent)}`}A===""&&!t.inFlow?N===`
`&&b&&(N=`

`):N+=`
${t.indent}`}else if(!h&&V.isCollection(e)){let E=A[0],k=A.indexOf(`
`),P=k!==-1,J=t.inFlow??e.flow??e.items.length===0;if(P||!J){let he=!1;if(P&&(E==="&"||E==="!")){let C=A.indexOf(" ");E==="&"&&C!==-1&&C<k&&A[C+1]==="!"&&(C=A.indexOf(" ",C+1)),(C===-1||k<C)&&(he=!0)}
he||(N=`
${t.indent}`)}}else(A===""||A[0]===`
`)&&(N="");return d+=N+A,t.inFlow?v&&i&&i():b&&!v?d+=Ge.lineComment(d,t.indent,c(b)):p&&n&&n(),d}so.stringifyPair=$c});var ai=S(oi=>{"use strict";var no=gt("process");function _c(s,...e){s==="debug"&&console.log(...e)}function Dc(s,e){(s==="debug"||s==="warn")&&(typeof no.emitWarning=="function"?no.emitWarning(e):console.
warn(e))}oi.debug=_c;oi.warn=Dc});var Vt=S(Wt=>{"use strict";var Yt=O(),ro=L(),xt="<<",Ut={identify:s=>s===xt||typeof s=="symbol"&&s.description===xt,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new ro.
Scalar(Symbol(xt)),{addToJSMap:oo}),stringify:()=>xt},Bc=(s,e)=>(Ut.identify(e)||Yt.isScalar(e)&&(!e.type||e.type===ro.Scalar.PLAIN)&&Ut.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Ut.tag&&
t.default);function oo(s,e,t){let i=ao(s,t);if(Yt.isSeq(i))for(let n of i.items)li(s,e,n);else if(Array.isArray(i))for(let n of i)li(s,e,n);else li(s,e,i)}function li(s,e,t){let i=ao(s,t);if(!Yt.isMap(
i))throw new Error("Merge sources must be maps or map aliases");let n=i.toJSON(null,s,Map);for(let[r,o]of n)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function ao(s,e){return s&&Yt.isAlias(e)?e.resolve(s.doc,s):e}Wt.addMergeToJSMap=oo;Wt.isMergeKey=Bc;
Wt.merge=Ut});var fi=S(fo=>{"use strict";var jc=ai(),lo=Vt(),Rc=He(),co=O(),ci=Q();function Fc(s,e,{key:t,value:i}){if(co.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,i);else if(lo.isMergeKey(s,t))lo.addMergeToJSMap(s,
e,i);else{let n=ci.toJS(t,"",s);if(e instanceof Map)e.set(n,ci.toJS(i,n,s));else if(e instanceof Set)e.add(n);else{let r=Kc(t,n,s),o=ci.toJS(i,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function Kc(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(co.isNode(s)&&t?.doc){let i=Rc.createStringifyContext(t.doc,{});i.anchors=
new Set;for(let r of t.anchors.keys())i.anchors.add(r.anchor);i.inFlow=!0,i.inStringifyKey=!0;let n=s.toString(i);if(!t.mapKeyWarned){let r=JSON.stringify(n);r.length>40&&(r=r.substring(0,36)+'..."'),
jc.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return n}return JSON.stringify(
e)}fo.addPairToJSMap=Fc});var ee=S(ui=>{"use strict";var uo=Ue(),xc=io(),Uc=fi(),Jt=O();function Yc(s,e,t){let i=uo.createNode(s,void 0,t),n=uo.createNode(e,void 0,t);return new Ht(i,n)}var Ht=class s{constructor(e,t=null){Object.
defineProperty(this,Jt.NODE_TYPE,{value:Jt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:i}=this;return Jt.isNode(t)&&(t=t.clone(e)),Jt.isNode(i)&&(i=i.clone(e)),new s(t,i)}toJSON(e,t){let i=t?.
mapAsMap?new Map:{};return Uc.addPairToJSMap(t,i,this)}toString(e,t,i){return e?.doc?xc.stringifyPair(this,e,t,i):JSON.stringify(this)}};ui.Pair=Ht;ui.createPair=Yc});var mi=S(po=>{"use strict";var ce=O(),mo=He(),Gt=Ye();function Wc(s,e,t){return(e.inFlow??s.flow?Jc:Vc)(s,e,t)}function Vc({comment:s,items:e},t,{blockItemPrefix:i,flowChars:n,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:l,options:{commentString:c}}=t,m=Object.assign({},t,{indent:r,type:null}),f=!1,u=[];for(let y=0;y<e.length;++y){let p=e[y],d=null;if(ce.isNode(p))!f&&p.spaceBefore&&u.push(""),
Qt(t,u,p.commentBefore,f),p.comment&&(d=p.comment);else if(ce.isPair(p)){let g=ce.isNode(p.key)?p.key:null;g&&(!f&&g.spaceBefore&&u.push(""),Qt(t,u,g.commentBefore,f))}f=!1;let w=mo.stringify(p,m,()=>d=
null,()=>f=!0);d&&(w+=Gt.lineComment(w,r,c(d))),f&&d&&(f=!1),u.push(i+w)}let h;if(u.length===0)h=n.start+n.end;else{h=u[0];for(let y=1;y<u.length;++y){let p=u[y];h+=p?`
${l}${p}`:`
`}}return s?(h+=`
`+Gt.indentComment(c(s),l),a&&a()):f&&o&&o(),h}function Jc({items:s},e,{flowChars:t,itemIndent:i}){let{indent:n,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;i+=r;let l=Object.assign(
{},e,{indent:i,inFlow:!0,type:null}),c=!1,m=0,f=[];for(let y=0;y<s.length;++y){let p=s[y],d=null;if(ce.isNode(p))p.spaceBefore&&f.push(""),Qt(e,f,p.commentBefore,!1),p.comment&&(d=p.comment);else if(ce.
isPair(p)){let g=ce.isNode(p.key)?p.key:null;g&&(g.spaceBefore&&f.push(""),Qt(e,f,g.commentBefore,!1),g.comment&&(c=!0));let b=ce.isNode(p.value)?p.value:null;b?(b.comment&&(d=b.comment),b.commentBefore&&
(c=!0)):p.value==null&&g?.comment&&(d=g.comment)}d&&(c=!0);let w=mo.stringify(p,l,()=>d=null);c||(c=f.length>m||w.includes(`
`)),y<s.length-1?w+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=f.reduce((g,b)=>g+b.length+2,2)+(w.length+2)>e.options.lineWidth)),c&&(w+=",")),d&&(w+=Gt.lineComment(w,i,a(d))),f.push(
w),m=f.length}let{start:u,end:h}=t;if(f.length===0)return u+h;if(!c){let y=f.reduce((p,d)=>p+d.length+2,2);c=e.options.lineWidth>0&&y>e.options.lineWidth}if(c){let y=u;for(let p of f)y+=p?`
${r}${n}${p}`:`
`;return`${y}
${n}${h}`}else return`${u}${o}${f.join(" ")}${o}${h}`}function Qt({indent:s,options:{commentString:e}},t,i,n){if(i&&n&&(i=i.replace(/^\n+/,"")),i){let r=Gt.indentComment(e(i),s);t.push(r.trimStart())}}
po.stringifyCollection=Wc});var se=S(hi=>{"use strict";var Hc=mi(),Gc=fi(),Qc=Dt(),te=O(),zt=ee(),zc=L();function Qe(s,e){let t=te.isScalar(e)?e.value:e;for(let i of s)if(te.isPair(i)&&(i.key===e||i.key===t||te.isScalar(i.key)&&
i.key.value===t))return i}var pi=class extends Qc.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(te.MAP,e),this.items=[]}static from(e,t,i){let{keepUndefined:n,replacer:r}=i,
o=new this(e),a=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||n)&&o.items.push(zt.createPair(l,c,i))};if(t instanceof Map)for(let[l,c]of t)
a(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))a(l,t[l]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let i;te.isPair(e)?i=e:!e||typeof e!="o\
bject"||!("key"in e)?i=new zt.Pair(e,e?.value):i=new zt.Pair(e.key,e.value);let n=Qe(this.items,i.key),r=this.schema?.sortMapEntries;if(n){if(!t)throw new Error(`Key ${i.key} already set`);te.isScalar(
n.value)&&zc.isScalarValue(i.value)?n.value.value=i.value:n.value=i.value}else if(r){let o=this.items.findIndex(a=>r(i,a)<0);o===-1?this.items.push(i):this.items.splice(o,0,i)}else this.items.push(i)}delete(e){
let t=Qe(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let n=Qe(this.items,e)?.value;return(!t&&te.isScalar(n)?n.value:n)??void 0}has(e){return!!Qe(this.items,
e)}set(e,t){this.add(new zt.Pair(e,t),!0)}toJSON(e,t,i){let n=i?new i:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(n);for(let r of this.items)Gc.addPairToJSMap(t,n,r);return n}toString(e,t,i){if(!e)
return JSON.stringify(this);for(let n of this.items)if(!te.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),Hc.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:i,onComment:t})}};hi.YAMLMap=pi;hi.findPair=
Qe});var qe=S(go=>{"use strict";var Xc=O(),ho=se(),Zc={collection:"map",default:!0,nodeClass:ho.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return Xc.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>ho.YAMLMap.from(s,e,t)};go.map=Zc});var ie=S(yo=>{"use strict";var ef=Ue(),tf=mi(),sf=Dt(),Zt=O(),nf=L(),rf=Q(),di=class extends sf.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(Zt.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=Xt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let i=Xt(e);if(typeof i!="number")return;let n=this.items[i];return!t&&Zt.isScalar(
n)?n.value:n}has(e){let t=Xt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let i=Xt(e);if(typeof i!="number")throw new Error(`Expected a valid index, not ${e}.`);let n=this.items[i];Zt.isScalar(
n)&&nf.isScalarValue(t)?n.value=t:this.items[i]=t}toJSON(e,t){let i=[];t?.onCreate&&t.onCreate(i);let n=0;for(let r of this.items)i.push(rf.toJS(r,String(n++),t));return i}toString(e,t,i){return e?tf.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:i,onComment:t}):JSON.stringify(this)}static from(e,t,i){let{replacer:n}=i,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let a of t){if(typeof n=="function"){let l=t instanceof Set?a:String(o++);a=n.call(t,l,a)}r.items.push(ef.createNode(a,void 0,i))}}return r}};function Xt(s){
let e=Zt.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}yo.YAMLSeq=di});var Le=S(wo=>{"use strict";var of=O(),bo=ie(),af={collection:"seq",default:!0,nodeClass:bo.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return of.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>bo.YAMLSeq.from(s,e,t)};wo.seq=af});var ze=S(So=>{"use strict";var lf=Je(),cf={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,i){return e=Object.assign({actualString:!0},e),lf.stringifyString(
s,e,t,i)}};So.string=cf});var es=S(Ao=>{"use strict";var vo=L(),ko={identify:s=>s==null,createNode:()=>new vo.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new vo.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&ko.test.test(s)?s:e.options.nullStr};Ao.nullTag=ko});var gi=S(Oo=>{"use strict";var ff=L(),No={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new ff.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&No.test.test(s)){let i=s[0]==="t"||s[0]==="T";if(e===i)return s}return e?t.options.trueStr:t.options.falseStr}};Oo.boolTag=No});var Te=S(Eo=>{"use strict";function uf({format:s,minFractionDigits:e,tag:t,value:i}){if(typeof i=="bigint")return String(i);let n=typeof i=="number"?i:Number(i);if(!isFinite(n))return isNaN(n)?".nan":
n<0?"-.inf":".inf";let r=Object.is(i,-0)?"-0":JSON.stringify(i);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}Eo.stringifyNumber=uf});var bi=S(ts=>{"use strict";var mf=L(),yi=Te(),pf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:yi.stringifyNumber},hf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():yi.stringifyNumber(s)}},df={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new mf.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:yi.stringifyNumber};ts.float=df;ts.floatExp=hf;ts.floatNaN=
pf});var Si=S(is=>{"use strict";var qo=Te(),ss=s=>typeof s=="bigint"||Number.isInteger(s),wi=(s,e,t,{intAsBigInt:i})=>i?BigInt(s):parseInt(s.substring(e),t);function Lo(s,e,t){let{value:i}=s;return ss(i)&&
i>=0?t+i.toString(e):qo.stringifyNumber(s)}var gf={identify:s=>ss(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>wi(s,2,8,t),stringify:s=>Lo(s,8,"0o")},
yf={identify:ss,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>wi(s,0,10,t),stringify:qo.stringifyNumber},bf={identify:s=>ss(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>wi(s,2,16,t),stringify:s=>Lo(s,16,"0x")};is.int=yf;is.intHex=bf;is.intOct=gf});var Po=S(To=>{"use strict";var wf=qe(),Sf=es(),vf=Le(),kf=ze(),Af=gi(),vi=bi(),ki=Si(),Nf=[wf.map,vf.seq,kf.string,Sf.nullTag,Af.boolTag,ki.intOct,ki.int,ki.intHex,vi.floatNaN,vi.floatExp,vi.float];To.
schema=Nf});var Mo=S(Io=>{"use strict";var Of=L(),Ef=qe(),qf=Le();function Co(s){return typeof s=="bigint"||Number.isInteger(s)}var ns=({value:s})=>JSON.stringify(s),Lf=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:ns},{identify:s=>s==null,createNode:()=>new Of.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:ns},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:ns},{identify:Co,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>Co(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:ns}],Tf={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},Pf=[Ef.map,qf.seq].concat(Lf,Tf);Io.schema=Pf});var Ni=S($o=>{"use strict";var Xe=gt("buffer"),Ai=L(),Cf=Je(),If={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof Xe.Buffer=="function")return Xe.Buffer.
from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),i=new Uint8Array(t.length);for(let n=0;n<t.length;++n)i[n]=t.charCodeAt(n);return i}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},i,n,r){if(!t)return"";let o=t,a;if(typeof Xe.Buffer=="function")a=o instanceof Xe.Buffer?
o.toString("base64"):Xe.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<o.length;++c)l+=String.fromCharCode(o[c]);a=btoa(l)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=Ai.Scalar.BLOCK_LITERAL),e!==Ai.Scalar.QUOTE_DOUBLE){let l=Math.max(i.options.lineWidth-i.indent.length,i.
options.minContentWidth),c=Math.ceil(a.length/l),m=new Array(c);for(let f=0,u=0;f<c;++f,u+=l)m[f]=a.substr(u,l);a=m.join(e===Ai.Scalar.BLOCK_LITERAL?`
`:" ")}return Cf.stringifyString({comment:s,type:e,value:a},i,n,r)}};$o.binary=If});var as=S(os=>{"use strict";var rs=O(),Oi=ee(),Mf=L(),$f=ie();function _o(s,e){if(rs.isSeq(s))for(let t=0;t<s.items.length;++t){let i=s.items[t];if(!rs.isPair(i)){if(rs.isMap(i)){i.items.length>1&&e("E\
ach pair must have its own sequence indicator");let n=i.items[0]||new Oi.Pair(new Mf.Scalar(null));if(i.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${i.commentBefore}
${n.key.commentBefore}`:i.commentBefore),i.comment){let r=n.value??n.key;r.comment=r.comment?`${i.comment}
${r.comment}`:i.comment}i=n}s.items[t]=rs.isPair(i)?i:new Oi.Pair(i)}}else e("Expected a sequence for this tag");return s}function Do(s,e,t){let{replacer:i}=t,n=new $f.YAMLSeq(s);n.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof i=="function"&&(o=i.call(e,String(r++),o));let a,l;if(Array.isArray(o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let c=Object.keys(o);if(c.length===1)a=c[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
a=o;n.items.push(Oi.createPair(a,l,t))}return n}var _f={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:_o,createNode:Do};os.createPairs=Do;os.pairs=_f;os.resolvePairs=_o});var Li=S(qi=>{"use strict";var Bo=O(),Ei=Q(),Ze=se(),Df=ie(),jo=as(),fe=class s extends Df.YAMLSeq{constructor(){super(),this.add=Ze.YAMLMap.prototype.add.bind(this),this.delete=Ze.YAMLMap.prototype.delete.
bind(this),this.get=Ze.YAMLMap.prototype.get.bind(this),this.has=Ze.YAMLMap.prototype.has.bind(this),this.set=Ze.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(e);
let i=new Map;t?.onCreate&&t.onCreate(i);for(let n of this.items){let r,o;if(Bo.isPair(n)?(r=Ei.toJS(n.key,"",t),o=Ei.toJS(n.value,r,t)):r=Ei.toJS(n,"",t),i.has(r))throw new Error("Ordered maps must n\
ot include duplicate keys");i.set(r,o)}return i}static from(e,t,i){let n=jo.createPairs(e,t,i),r=new this;return r.items=n.items,r}};fe.tag="tag:yaml.org,2002:omap";var Bf={collection:"seq",identify:s=>s instanceof
Map,nodeClass:fe,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=jo.resolvePairs(s,e),i=[];for(let{key:n}of t.items)Bo.isScalar(n)&&(i.includes(n.value)?e(`Ordered maps must not include dup\
licate keys: ${n.value}`):i.push(n.value));return Object.assign(new fe,t)},createNode:(s,e,t)=>fe.from(s,e,t)};qi.YAMLOMap=fe;qi.omap=Bf});var Uo=S(Ti=>{"use strict";var Ro=L();function Fo({value:s,source:e},t){return e&&(s?Ko:xo).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var Ko={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Ro.Scalar(!0),stringify:Fo},xo={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new Ro.Scalar(!1),stringify:Fo};Ti.falseTag=xo;Ti.trueTag=Ko});var Yo=S(ls=>{"use strict";var jf=L(),Pi=Te(),Rf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Pi.stringifyNumber},Ff={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():Pi.stringifyNumber(s)}},Kf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new jf.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let i=s.substring(t+1).replace(/_/g,"");i[i.length-1]===
"0"&&(e.minFractionDigits=i.length)}return e},stringify:Pi.stringifyNumber};ls.float=Kf;ls.floatExp=Ff;ls.floatNaN=Rf});var Vo=S(tt=>{"use strict";var Wo=Te(),et=s=>typeof s=="bigint"||Number.isInteger(s);function cs(s,e,t,{intAsBigInt:i}){let n=s[0];if((n==="-"||n==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),i){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return n==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return n==="-"?-1*r:r}function Ci(s,e,t){let{value:i}=s;if(et(i)){let n=i.
toString(e);return i<0?"-"+t+n.substr(1):t+n}return Wo.stringifyNumber(s)}var xf={identify:et,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>cs(s,2,2,t),stringify:s=>Ci(
s,2,"0b")},Uf={identify:et,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>cs(s,1,8,t),stringify:s=>Ci(s,8,"0")},Yf={identify:et,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>cs(s,0,10,t),stringify:Wo.stringifyNumber},Wf={identify:et,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>cs(
s,2,16,t),stringify:s=>Ci(s,16,"0x")};tt.int=Yf;tt.intBin=xf;tt.intHex=Wf;tt.intOct=Uf});var Mi=S(Ii=>{"use strict";var ms=O(),fs=ee(),us=se(),ue=class s extends us.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;ms.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new fs.Pair(e.key,null):t=new fs.Pair(e,null),us.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let i=us.findPair(this.items,e);return!t&&ms.isPair(i)?ms.isScalar(i.key)?i.key.
value:i.key:i}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let i=us.findPair(this.items,e);i&&!t?this.items.splice(this.
items.indexOf(i),1):!i&&t&&this.items.push(new fs.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,i){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,i);throw new Error("Set items must all have null values")}static from(e,t,i){let{replacer:n}=i,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof n=="function"&&(o=n.call(t,o,o)),r.items.push(fs.createPair(o,null,i));return r}};ue.tag="tag:yaml.org,2002:set";var Vf={collection:"map",identify:s=>s instanceof Set,nodeClass:ue,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>ue.from(s,e,t),resolve(s,e){if(ms.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new ue,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};Ii.YAMLSet=ue;Ii.set=Vf});var _i=S(ps=>{"use strict";var Jf=Te();function $i(s,e){let t=s[0],i=t==="-"||t==="+"?s.substring(1):s,n=o=>e?BigInt(o):Number(o),r=i.replace(/_/g,"").split(":").reduce((o,a)=>o*n(60)+n(a),n(0));return t===
"-"?n(-1)*r:r}function Jo(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Jf.stringifyNumber(s);let i="";e<0&&(i="-",e*=t(-1));let n=t(60),r=[e%n];return e<
60?r.unshift(0):(e=(e-r[0])/n,r.unshift(e%n),e>=60&&(e=(e-r[0])/n,r.unshift(e))),i+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Hf={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>$i(s,t),stringify:Jo},Gf={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>$i(s,!1),stringify:Jo},Ho={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
Ho.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,i,n,r,o,a]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,i-1,n,r||0,o||0,a||0,l),m=e[8];
if(m&&m!=="Z"){let f=$i(m,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};ps.floatTime=Gf;ps.intTime=Hf;ps.timestamp=
Ho});var zo=S(Qo=>{"use strict";var Qf=qe(),zf=es(),Xf=Le(),Zf=ze(),eu=Ni(),Go=Uo(),Di=Yo(),hs=Vo(),tu=Vt(),su=Li(),iu=as(),nu=Mi(),Bi=_i(),ru=[Qf.map,Xf.seq,Zf.string,zf.nullTag,Go.trueTag,Go.falseTag,hs.
intBin,hs.intOct,hs.int,hs.intHex,Di.floatNaN,Di.floatExp,Di.float,eu.binary,tu.merge,su.omap,iu.pairs,nu.set,Bi.intTime,Bi.floatTime,Bi.timestamp];Qo.schema=ru});var aa=S(Fi=>{"use strict";var ta=qe(),ou=es(),sa=Le(),au=ze(),lu=gi(),ji=bi(),Ri=Si(),cu=Po(),fu=Mo(),ia=Ni(),st=Vt(),na=Li(),ra=as(),Xo=zo(),oa=Mi(),ds=_i(),Zo=new Map([["core",cu.schema],["failsafe",
[ta.map,sa.seq,au.string]],["json",fu.schema],["yaml11",Xo.schema],["yaml-1.1",Xo.schema]]),ea={binary:ia.binary,bool:lu.boolTag,float:ji.float,floatExp:ji.floatExp,floatNaN:ji.floatNaN,floatTime:ds.floatTime,
int:Ri.int,intHex:Ri.intHex,intOct:Ri.intOct,intTime:ds.intTime,map:ta.map,merge:st.merge,null:ou.nullTag,omap:na.omap,pairs:ra.pairs,seq:sa.seq,set:oa.set,timestamp:ds.timestamp},uu={"tag:yaml.org,20\
02:binary":ia.binary,"tag:yaml.org,2002:merge":st.merge,"tag:yaml.org,2002:omap":na.omap,"tag:yaml.org,2002:pairs":ra.pairs,"tag:yaml.org,2002:set":oa.set,"tag:yaml.org,2002:timestamp":ds.timestamp};function mu(s,e,t){
let i=Zo.get(e);if(i&&!s)return t&&!i.includes(st.merge)?i.concat(st.merge):i.slice();let n=i;if(!n)if(Array.isArray(s))n=[];else{let r=Array.from(Zo.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)n=n.concat(r);else typeof s=="function"&&(n=s(n.slice()));return t&&
(n=n.concat(st.merge)),n.reduce((r,o)=>{let a=typeof o=="string"?ea[o]:o;if(!a){let l=JSON.stringify(o),c=Object.keys(ea).map(m=>JSON.stringify(m)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(a)||r.push(a),r},[])}Fi.coreKnownTags=uu;Fi.getTags=mu});var Ui=S(la=>{"use strict";var Ki=O(),pu=qe(),hu=Le(),du=ze(),gs=aa(),gu=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,xi=class s{constructor({compat:e,customTags:t,merge:i,resolveKnownTags:n,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?gs.getTags(e,"compat"):e?gs.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=n?gs.coreKnownTags:{},this.tags=gs.getTags(t,this.
name,i),this.toStringOptions=a??null,Object.defineProperty(this,Ki.MAP,{value:pu.map}),Object.defineProperty(this,Ki.SCALAR,{value:du.string}),Object.defineProperty(this,Ki.SEQ,{value:hu.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?gu:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};la.Schema=xi});var fa=S(ca=>{"use strict";var yu=O(),Yi=He(),it=Ye();function bu(s,e){let t=[],i=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),i=!0):s.directives.docStart&&
(i=!0)}i&&t.push("---");let n=Yi.createStringifyContext(s,e),{commentString:r}=n.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift(it.indentComment(l,""))}let o=!1,
a=null;if(s.contents){if(yu.isNode(s.contents)){if(s.contents.spaceBefore&&i&&t.push(""),s.contents.commentBefore){let m=r(s.contents.commentBefore);t.push(it.indentComment(m,""))}n.forceBlockIndent=!!s.
comment,a=s.contents.comment}let l=a?void 0:()=>o=!0,c=Yi.stringify(s.contents,n,()=>a=null,l);a&&(c+=it.lineComment(c,"",r(a))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(Yi.stringify(s.contents,n));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push(it.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(it.indentComment(
r(l),"")))}return t.join(`
`)+`
`}ca.stringifyDocument=bu});var nt=S(ua=>{"use strict";var wu=xe(),Pe=Dt(),B=O(),Su=ee(),vu=Q(),ku=Ui(),Au=fa(),Wi=It(),Nu=Gs(),Ou=Ue(),Vi=Hs(),Ji=class s{constructor(e,t,i){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,B.NODE_TYPE,{value:B.DOC});let n=null;typeof t=="function"||Array.isArray(t)?n=t:i===void 0&&t&&(i=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=r;let{version:o}=r;i?._directives?(this.directives=i._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new Vi.Directives({version:o}),this.setSchema(o,i),this.contents=e===void 0?null:this.createNode(e,n,i)}clone(){let e=Object.create(s.prototype,
{[B.NODE_TYPE]:{value:B.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=B.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){Ce(this.contents)&&this.contents.add(e)}addIn(e,t){Ce(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let i=Wi.anchorNames(this);e.anchor=!t||i.has(t)?Wi.findNewAnchor(
t||"a",i):t}return new wu.Alias(e.anchor)}createNode(e,t,i){let n;if(typeof t=="function")e=t.call({"":e},"",e),n=t;else if(Array.isArray(t)){let d=g=>typeof g=="number"||g instanceof String||g instanceof
Number,w=t.filter(d).map(String);w.length>0&&(t=t.concat(w)),n=t}else i===void 0&&t&&(i=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:c,tag:m}=i??{},{onAnchor:f,
setAnchors:u,sourceObjects:h}=Wi.createNodeAnchors(this,o||"a"),y={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:f,onTagObj:c,replacer:n,schema:this.schema,sourceObjects:h},p=Ou.createNode(
e,m,y);return a&&B.isCollection(p)&&(p.flow=!0),u(),p}createPair(e,t,i={}){let n=this.createNode(e,null,i),r=this.createNode(t,null,i);return new Su.Pair(n,r)}delete(e){return Ce(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Pe.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):Ce(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return B.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Pe.isEmptyPath(e)?!t&&B.isScalar(this.contents)?this.contents.value:this.contents:B.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return B.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Pe.isEmptyPath(e)?this.contents!==void 0:B.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Pe.collectionFromPath(
this.schema,[e],t):Ce(this.contents)&&this.contents.set(e,t)}setIn(e,t){Pe.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Pe.collectionFromPath(this.schema,Array.from(e),t):Ce(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let i;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Vi.Directives({version:"1.\
1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Vi.Directives({version:e}),i={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,i=null;break;default:{let n=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(i)this.schema=new ku.Schema(Object.assign(i,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:i,
maxAliasCount:n,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:i===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},l=vu.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:c,res:m}of a.anchors.values())r(m,c);return typeof o=="function"?Nu.applyReviver(o,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return Au.stringifyDocument(this,e)}};function Ce(s){if(B.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}ua.Document=Ji});var at=S(ot=>{"use strict";var rt=class extends Error{constructor(e,t,i,n){super(),this.name=e,this.code=i,this.message=n,this.pos=t}},Hi=class extends rt{constructor(e,t,i){super("YAMLParseError",e,t,
i)}},Gi=class extends rt{constructor(e,t,i){super("YAMLWarning",e,t,i)}},Eu=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:i,col:n}=t.linePos[0];t.message+=` at line ${i}\
, column ${n}`;let r=n-1,o=s.substring(e.lineStarts[i-1],e.lineStarts[i]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),i>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[i-2],e.lineStarts[i-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=t.linePos[1];l?.line===i&&l.col>n&&(a=Math.max(1,Math.min(l.col-n,80-r)));let c=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${c}
`}};ot.YAMLError=rt;ot.YAMLParseError=Hi;ot.YAMLWarning=Gi;ot.prettifyError=Eu});var lt=S(ma=>{"use strict";function qu(s,{flow:e,indicator:t,next:i,offset:n,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,c=a,m=a,f="",u="",h=!1,y=!1,p=null,d=null,w=null,g=null,b=null,v=null,
A=null;for(let k of s)switch(y&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),y=!1),p&&(c&&
k.type!=="comment"&&k.type!=="newline"&&r(p,"TAB_AS_INDENT","Tabs are not allowed as indentation"),p=null),k.type){case"space":!e&&(t!=="doc-start"||i?.type!=="flow-collection")&&k.source.includes("	")&&
(p=k),m=!0;break;case"comment":{m||r(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let P=k.source.substring(1)||" ";f?f+=u+P:f=P,u="",c=!1;break}case"newli\
ne":c?f?f+=k.source:(!v||t!=="seq-item-ind")&&(l=!0):u+=k.source,c=!0,h=!0,(d||w)&&(g=k),m=!0;break;case"anchor":d&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=k,A??(A=k.offset),c=!1,m=!1,y=!0;break;case"tag":{w&&r(k,"MULTIPLE_TAGS","A node can have at most one tag"),w=k,A??(A=k.
offset),c=!1,m=!1,y=!0;break}case t:(d||w)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),v&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${e??"collection"}`),v=
k,c=t==="seq-item-ind"||t==="explicit-key-ind",m=!1;break;case"comma":if(e){b&&r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),b=k,c=!1,m=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),c=!1,m=!1}let N=s[s.length-1],E=N?N.offset+N.source.length:n;return y&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&r(i.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),p&&(c&&p.indent<=o||i?.type==="block-map"||i?.type==="block-seq")&&r(p,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:b,
found:v,spaceBefore:l,comment:f,hasNewline:h,anchor:d,tag:w,newlineAfterProp:g,end:E,start:A??E}}ma.resolveProps=qu});var ys=S(pa=>{"use strict";function Qi(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(Qi(e.key)||Qi(e.value))return!0}return!1;default:return!0}}pa.containsNewline=Qi});var zi=S(ha=>{"use strict";var Lu=ys();function Tu(s,e,t){if(e?.type==="flow-collection"){let i=e.end[0];i.indent===s&&(i.source==="]"||i.source==="}")&&Lu.containsNewline(e)&&t(i,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}ha.flowIndentCheck=Tu});var Xi=S(ga=>{"use strict";var da=O();function Pu(s,e,t){let{uniqueKeys:i}=s.options;if(i===!1)return!1;let n=typeof i=="function"?i:(r,o)=>r===o||da.isScalar(r)&&da.isScalar(o)&&r.value===o.value;return e.
some(r=>n(r.key,t))}ga.mapIncludes=Pu});var ka=S(va=>{"use strict";var ya=ee(),Cu=se(),ba=lt(),Iu=ys(),wa=zi(),Mu=Xi(),Sa="All mapping items must start at the same column";function $u({composeNode:s,composeEmptyNode:e},t,i,n,r){let o=r?.nodeClass??
Cu.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let l=i.offset,c=null;for(let m of i.items){let{start:f,key:u,sep:h,value:y}=m,p=ba.resolveProps(f,{indicator:"explicit-key-ind",next:u??h?.[0],offset:l,
onError:n,parentIndent:i.indent,startOnNewline:!0}),d=!p.found;if(d){if(u&&(u.type==="block-seq"?n(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in u&&u.
indent!==i.indent&&n(l,"BAD_INDENT",Sa)),!p.anchor&&!p.tag&&!h){c=p.end,p.comment&&(a.comment?a.comment+=`
`+p.comment:a.comment=p.comment);continue}(p.newlineAfterProp||Iu.containsNewline(u))&&n(u??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else p.found?.indent!==i.
indent&&n(l,"BAD_INDENT",Sa);t.atKey=!0;let w=p.end,g=u?s(t,u,p,n):e(t,w,f,null,p,n);t.schema.compat&&wa.flowIndentCheck(i.indent,u,n),t.atKey=!1,Mu.mapIncludes(t,a.items,g)&&n(w,"DUPLICATE_KEY","Map \
keys must be unique");let b=ba.resolveProps(h??[],{indicator:"map-value-ind",next:y,offset:g.range[2],onError:n,parentIndent:i.indent,startOnNewline:!u||u.type==="block-scalar"});if(l=b.end,b.found){d&&
(y?.type==="block-map"&&!b.hasNewline&&n(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&p.start<b.found.offset-1024&&n(g.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let v=y?s(t,y,b,n):e(t,l,h,null,b,n);t.schema.compat&&wa.flowIndentCheck(i.indent,y,n),l=v.range[2];let A=new ya.
Pair(g,v);t.options.keepSourceTokens&&(A.srcToken=m),a.items.push(A)}else{d&&n(g.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),b.comment&&(g.comment?g.comment+=`
`+b.comment:g.comment=b.comment);let v=new ya.Pair(g);t.options.keepSourceTokens&&(v.srcToken=m),a.items.push(v)}}return c&&c<l&&n(c,"IMPOSSIBLE","Map comment with trailing content"),a.range=[i.offset,
l,c??l],a}va.resolveBlockMap=$u});var Na=S(Aa=>{"use strict";var _u=ie(),Du=lt(),Bu=zi();function ju({composeNode:s,composeEmptyNode:e},t,i,n,r){let o=r?.nodeClass??_u.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=i.offset,c=null;for(let{start:m,value:f}of i.items){let u=Du.resolveProps(m,{indicator:"seq-item-ind",next:f,offset:l,onError:n,parentIndent:i.indent,startOnNewline:!0});if(!u.found)if(u.anchor||
u.tag||f)f?.type==="block-seq"?n(u.end,"BAD_INDENT","All sequence items must start at the same column"):n(l,"MISSING_CHAR","Sequence item without - indicator");else{c=u.end,u.comment&&(a.comment=u.comment);
continue}let h=f?s(t,f,u,n):e(t,u.end,m,null,u,n);t.schema.compat&&Bu.flowIndentCheck(i.indent,f,n),l=h.range[2],a.items.push(h)}return a.range=[i.offset,l,c??l],a}Aa.resolveBlockSeq=ju});var Ie=S(Oa=>{"use strict";function Ru(s,e,t,i){let n="";if(s){let r=!1,o="";for(let a of s){let{source:l,type:c}=a;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&i(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let m=l.substring(1)||" ";n?n+=o+m:n=m,o="";break}case"newline":n&&(o+=l),r=!0;break;default:i(a,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:n,offset:e}}Oa.resolveEnd=Ru});var Ta=S(La=>{"use strict";var Fu=O(),Ku=ee(),Ea=se(),xu=ie(),Uu=Ie(),qa=lt(),Yu=ys(),Wu=Xi(),Zi="Block collections are not allowed within flow collections",en=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function Vu({composeNode:s,composeEmptyNode:e},t,i,n,r){let o=i.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?Ea.YAMLMap:xu.YAMLSeq),c=new l(t.schema);c.flow=!0;let m=t.
atRoot;m&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let f=i.offset+i.start.source.length;for(let d=0;d<i.items.length;++d){let w=i.items[d],{start:g,key:b,sep:v,value:A}=w,N=qa.resolveProps(g,{flow:a,indicator:"\
explicit-key-ind",next:b??v?.[0],offset:f,onError:n,parentIndent:i.indent,startOnNewline:!1});if(!N.found){if(!N.anchor&&!N.tag&&!v&&!A){d===0&&N.comma?n(N.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
d<i.items.length-1&&n(N.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),N.comment&&(c.comment?c.comment+=`
`+N.comment:c.comment=N.comment),f=N.end;continue}!o&&t.options.strict&&Yu.containsNewline(b)&&n(b,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(d===0)
N.comma&&n(N.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(N.comma||n(N.start,"MISSING_CHAR",`Missing , between ${a} items`),N.comment){let E="";e:for(let k of g)switch(k.type){case"comma":case"\
space":break;case"comment":E=k.source.substring(1);break e;default:break e}if(E){let k=c.items[c.items.length-1];Fu.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+E:k.comment=E,N.comment=N.comment.substring(E.length+1)}}if(!o&&!v&&!N.found){let E=A?s(t,A,N,n):e(t,N.end,v,null,N,n);c.items.push(E),f=E.range[2],en(A)&&n(E.range,"BLOCK_IN_FLOW",Zi)}else{t.atKey=
!0;let E=N.end,k=b?s(t,b,N,n):e(t,E,g,null,N,n);en(b)&&n(k.range,"BLOCK_IN_FLOW",Zi),t.atKey=!1;let P=qa.resolveProps(v??[],{flow:a,indicator:"map-value-ind",next:A,offset:k.range[2],onError:n,parentIndent:i.
indent,startOnNewline:!1});if(P.found){if(!o&&!N.found&&t.options.strict){if(v)for(let C of v){if(C===P.found)break;if(C.type==="newline"){n(C,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}N.start<P.found.offset-1024&&n(P.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
A&&("source"in A&&A.source?.[0]===":"?n(A,"MISSING_CHAR",`Missing space after : in ${a}`):n(P.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let J=A?s(t,A,P,n):P.found?e(t,P.end,v,null,P,n):
null;J?en(A)&&n(J.range,"BLOCK_IN_FLOW",Zi):P.comment&&(k.comment?k.comment+=`
`+P.comment:k.comment=P.comment);let he=new Ku.Pair(k,J);if(t.options.keepSourceTokens&&(he.srcToken=w),o){let C=c;Wu.mapIncludes(t,C.items,k)&&n(E,"DUPLICATE_KEY","Map keys must be unique"),C.items.push(
he)}else{let C=new Ea.YAMLMap(t.schema);C.flow=!0,C.items.push(he);let In=(J??k).range;C.range=[k.range[0],In[1],In[2]],c.items.push(C)}f=J?J.range[2]:P.end}}let u=o?"}":"]",[h,...y]=i.end,p=f;if(h?.source===
u)p=h.offset+h.source.length;else{let d=a[0].toUpperCase()+a.substring(1),w=m?`${d} must end with a ${u}`:`${d} in block collection must be sufficiently indented and end with a ${u}`;n(f,m?"MISSING_CH\
AR":"BAD_INDENT",w),h&&h.source.length!==1&&y.unshift(h)}if(y.length>0){let d=Uu.resolveEnd(y,p,t.options.strict,n);d.comment&&(c.comment?c.comment+=`
`+d.comment:c.comment=d.comment),c.range=[i.offset,p,d.offset]}else c.range=[i.offset,p,p];return c}La.resolveFlowCollection=Vu});var Ca=S(Pa=>{"use strict";var Ju=O(),Hu=L(),Gu=se(),Qu=ie(),zu=ka(),Xu=Na(),Zu=Ta();function tn(s,e,t,i,n,r){let o=t.type==="block-map"?zu.resolveBlockMap(s,e,t,i,r):t.type==="block-seq"?Xu.resolveBlockSeq(
s,e,t,i,r):Zu.resolveFlowCollection(s,e,t,i,r),a=o.constructor;return n==="!"||n===a.tagName?(o.tag=a.tagName,o):(n&&(o.tag=n),o)}function em(s,e,t,i,n){let r=i.tag,o=r?e.directives.tagName(r.source,u=>n(
r,"TAG_RESOLVE_FAILED",u)):null;if(t.type==="block-seq"){let{anchor:u,newlineAfterProp:h}=i,y=u&&r?u.offset>r.offset?u:r:u??r;y&&(!h||h.offset<y.offset)&&n(y,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===Gu.YAMLMap.tagName&&a==="map"||o===Qu.YAMLSeq.tagName&&a==="seq")
return tn(s,e,t,n,o);let l=e.schema.tags.find(u=>u.tag===o&&u.collection===a);if(!l){let u=e.schema.knownTags[o];if(u?.collection===a)e.schema.tags.push(Object.assign({},u,{default:!1})),l=u;else return u?
n(r,"BAD_COLLECTION_TYPE",`${u.tag} used for ${a} collection, but expects ${u.collection??"scalar"}`,!0):n(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),tn(s,e,t,n,o)}let c=tn(s,e,t,n,o,l),m=l.resolve?.(
c,u=>n(r,"TAG_RESOLVE_FAILED",u),e.options)??c,f=Ju.isNode(m)?m:new Hu.Scalar(m);return f.range=c.range,f.tag=o,l?.format&&(f.format=l.format),f}Pa.composeCollection=em});var nn=S(Ia=>{"use strict";var sn=L();function tm(s,e,t){let i=e.offset,n=sm(e,s.options.strict,t);if(!n)return{value:"",type:null,comment:"",range:[i,i,i]};let r=n.mode===">"?sn.Scalar.BLOCK_FOLDED:sn.
Scalar.BLOCK_LITERAL,o=e.source?im(e.source):[],a=o.length;for(let p=o.length-1;p>=0;--p){let d=o[p][1];if(d===""||d==="\r")a=p;else break}if(a===0){let p=n.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",d=i+n.length;return e.source&&(d+=e.source.length),{value:p,type:r,comment:n.comment,range:[i,d,d]}}let l=e.indent+n.indent,c=e.offset+n.length,m=0;for(let p=0;p<a;++p){
let[d,w]=o[p];if(w===""||w==="\r")n.indent===0&&d.length>l&&(l=d.length);else{d.length<l&&t(c+d.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),n.indent===0&&(l=d.length),m=p,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=d.length+w.length+1}for(let p=o.length-1;p>=a;--p)o[p][0].
length>l&&(a=p+1);let f="",u="",h=!1;for(let p=0;p<m;++p)f+=o[p][0].slice(l)+`
`;for(let p=m;p<a;++p){let[d,w]=o[p];c+=d.length+w.length+1;let g=w[w.length-1]==="\r";if(g&&(w=w.slice(0,-1)),w&&d.length<l){let v=`Block scalar lines must not be less indented than their ${n.indent?
"explicit indentation indicator":"first line"}`;t(c-w.length-(g?2:1),"BAD_INDENT",v),d=""}r===sn.Scalar.BLOCK_LITERAL?(f+=u+d.slice(l)+w,u=`
`):d.length>l||w[0]==="	"?(u===" "?u=`
`:!h&&u===`
`&&(u=`

`),f+=u+d.slice(l)+w,u=`
`,h=!0):w===""?u===`
`?f+=`
`:u=`
`:(f+=u+w,u=" ",h=!1)}switch(n.chomp){case"-":break;case"+":for(let p=a;p<o.length;++p)f+=`
`+o[p][0].slice(l);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let y=i+n.length+e.source.length;return{value:f,type:r,comment:n.comment,range:[i,y,y]}}function sm({offset:s,props:e},t,i){if(e[0].type!=="block-scalar-header")return i(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:n}=e[0],r=n[0],o=0,a="",l=-1;for(let u=1;u<n.length;++u){let h=n[u];if(!a&&(h==="-"||h==="+"))a=h;else{let y=Number(h);!o&&y?o=y:l===-1&&(l=s+u)}}l!==-1&&i(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${n}`);let c=!1,m="",f=n.length;for(let u=1;u<e.length;++u){let h=e[u];switch(h.type){case"space":c=!0;case"newline":f+=h.source.length;
break;case"comment":t&&!c&&i(h,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=h.source.length,m=h.source.substring(1);break;case"error":i(h,"UNEXPECTED_TOK\
EN",h.message),f+=h.source.length;break;default:{let y=`Unexpected token in block scalar header: ${h.type}`;i(h,"UNEXPECTED_TOKEN",y);let p=h.source;p&&typeof p=="string"&&(f+=p.length)}}}return{mode:r,
indent:o,chomp:a,comment:m,length:f}}function im(s){let e=s.split(/\n( *)/),t=e[0],i=t.match(/^( *)/),r=[i?.[1]?[i[1],t.slice(i[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
Ia.resolveBlockScalar=tm});var on=S($a=>{"use strict";var rn=L(),nm=Ie();function rm(s,e,t){let{offset:i,type:n,source:r,end:o}=s,a,l,c=(u,h,y)=>t(i+u,h,y);switch(n){case"scalar":a=rn.Scalar.PLAIN,l=om(r,c);break;case"single-qu\
oted-scalar":a=rn.Scalar.QUOTE_SINGLE,l=am(r,c);break;case"double-quoted-scalar":a=rn.Scalar.QUOTE_DOUBLE,l=lm(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${n}`),{value:"",type:null,comment:"",range:[i,i+r.length,i+r.length]}}let m=i+r.length,f=nm.resolveEnd(o,m,e,t);return{value:l,type:a,comment:f.comment,range:[i,m,f.offset]}}function om(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),Ma(s)}function am(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),Ma(s.slice(1,-1)).replace(/''/g,"'")}function Ma(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let i,n;try{i=new RegExp("(?<![ 	])[ 	]+$"),n=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,n=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(i,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(n,"");c===""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),a=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,t=l.exec(s),r+o+(t?.[1]??"")}function lm(s,e){let t="";for(let i=1;i<s.length-1;++i){let n=s[i];if(!(n==="\r"&&s[i+1]===`
`))if(n===`
`){let{fold:r,offset:o}=cm(s,i);t+=r,i=o}else if(n==="\\"){let r=s[++i],o=fm[r];if(o)t+=o;else if(r===`
`)for(r=s[i+1];r===" "||r==="	";)r=s[++i+1];else if(r==="\r"&&s[i+1]===`
`)for(r=s[++i+1];r===" "||r==="	";)r=s[++i+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=um(s,i+1,a,e),i+=a}else{let a=s.substr(i-1,2);e(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(n===" "||n==="	"){let r=i,o=s[i+1];for(;o===" "||o==="	";)o=s[++i+1];o!==`
`&&!(o==="\r"&&s[i+2]===`
`)&&(t+=i>r?s.slice(r,i+1):n)}else t+=n}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function cm(s,e){let t="",i=s[e+1];for(;(i===" "||i==="	"||i===
`
`||i==="\r")&&!(i==="\r"&&s[e+2]!==`
`);)i===`
`&&(t+=`
`),e+=1,i=s[e+1];return t||(t=" "),{fold:t,offset:e}}var fm={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function um(s,e,t,i){let n=s.substr(e,t),o=n.length===t&&/^[0-9a-fA-F]+$/.test(n)?parseInt(n,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return i(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}$a.resolveFlowScalar=rm});var Ba=S(Da=>{"use strict";var me=O(),_a=L(),mm=nn(),pm=on();function hm(s,e,t,i){let{value:n,type:r,comment:o,range:a}=e.type==="block-scalar"?mm.resolveBlockScalar(s,e,i):pm.resolveFlowScalar(e,s.options.
strict,i),l=t?s.directives.tagName(t.source,f=>i(t,"TAG_RESOLVE_FAILED",f)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[me.SCALAR]:l?c=dm(s.schema,n,l,t,i):e.type==="scalar"?c=gm(s,n,e,i):c=s.schema[me.
SCALAR];let m;try{let f=c.resolve(n,u=>i(t??e,"TAG_RESOLVE_FAILED",u),s.options);m=me.isScalar(f)?f:new _a.Scalar(f)}catch(f){let u=f instanceof Error?f.message:String(f);i(t??e,"TAG_RESOLVE_FAILED",u),
m=new _a.Scalar(n)}return m.range=a,m.source=n,r&&(m.type=r),l&&(m.tag=l),c.format&&(m.format=c.format),o&&(m.comment=o),m}function dm(s,e,t,i,n){if(t==="!")return s[me.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(n(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[me.SCALAR])}function gm({atKey:s,directives:e,schema:t},i,n,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(i))||t[me.SCALAR];if(t.compat){let a=t.compat.find(l=>l.default&&l.test?.test(i))??t[me.SCALAR];if(o.tag!==a.tag){let l=e.tagString(o.tag),c=e.tagString(a.tag),m=`Valu\
e may be parsed as either ${l} or ${c}`;r(n,"TAG_RESOLVE_FAILED",m,!0)}}return o}Da.composeScalar=hm});var Ra=S(ja=>{"use strict";function ym(s,e,t){if(e){t??(t=e.length);for(let i=t-1;i>=0;--i){let n=e[i];switch(n.type){case"space":case"comment":case"newline":s-=n.source.length;continue}for(n=e[++i];n?.
type==="space";)s+=n.source.length,n=e[++i];break}}return s}ja.emptyScalarPosition=ym});var xa=S(ln=>{"use strict";var bm=xe(),wm=O(),Sm=Ca(),Fa=Ba(),vm=Ie(),km=Ra(),Am={composeNode:Ka,composeEmptyNode:an};function Ka(s,e,t,i){let n=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=t,c,m=!0;
switch(e.type){case"alias":c=Nm(s,e,i),(a||l)&&i(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=Fa.composeScalar(s,e,l,i),a&&(c.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Sm.composeCollection(Am,s,e,t,i),a&&(c.anchor=a.source.substring(
1))}catch(f){let u=f instanceof Error?f.message:String(f);i(e,"RESOURCE_EXHAUSTION",u)}break;default:{let f=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;i(e,"UNEXPECTED_TOKEN",f),m=
!1}}return c??(c=an(s,e.offset,void 0,null,t,i)),a&&c.anchor===""&&i(a,"BAD_ALIAS","Anchor cannot be an empty string"),n&&s.options.stringKeys&&(!wm.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&i(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?c.comment=o:c.commentBefore=o),s.options.keepSourceTokens&&
m&&(c.srcToken=e),c}function an(s,e,t,i,{spaceBefore:n,comment:r,anchor:o,tag:a,end:l},c){let m={type:"scalar",offset:km.emptyScalarPosition(e,t,i),indent:-1,source:""},f=Fa.composeScalar(s,m,a,c);return o&&
(f.anchor=o.source.substring(1),f.anchor===""&&c(o,"BAD_ALIAS","Anchor cannot be an empty string")),n&&(f.spaceBefore=!0),r&&(f.comment=r,f.range[2]=l),f}function Nm({options:s},{offset:e,source:t,end:i},n){
let r=new bm.Alias(t.substring(1));r.source===""&&n(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&n(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=vm.resolveEnd(i,o,s.strict,n);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}ln.composeEmptyNode=an;ln.composeNode=Ka});var Wa=S(Ya=>{"use strict";var Om=nt(),Ua=xa(),Em=Ie(),qm=lt();function Lm(s,e,{offset:t,start:i,value:n,end:r},o){let a=Object.assign({_directives:e},s),l=new Om.Document(void 0,a),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},m=qm.resolveProps(i,{indicator:"doc-start",next:n??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});m.found&&(l.directives.docStart=
!0,n&&(n.type==="block-map"||n.type==="block-seq")&&!m.hasNewline&&o(m.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=n?Ua.composeNode(c,n,m,o):
Ua.composeEmptyNode(c,m.end,i,null,m,o);let f=l.contents.range[2],u=Em.resolveEnd(r,f,!1,o);return u.comment&&(l.comment=u.comment),l.range=[t,f,u.offset],l}Ya.composeDoc=Lm});var fn=S(Ha=>{"use strict";var Tm=gt("process"),Pm=Hs(),Cm=nt(),ct=at(),Va=O(),Im=Wa(),Mm=Ie();function ft(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function Ja(s){let e="",t=!1,i=!1;for(let n=0;n<s.length;++n){let r=s[n];switch(r[0]){case"#":e+=(e===""?"":i?`

`:`
`)+(r.substring(1)||" "),t=!0,i=!1;break;case"%":s[n+1]?.[0]!=="#"&&(n+=1),t=!1;break;default:t||(i=!0),t=!1}}return{comment:e,afterEmptyLine:i}}var cn=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,i,n,r)=>{let o=ft(t);r?this.warnings.push(new ct.YAMLWarning(o,i,n)):this.errors.push(new ct.YAMLParseError(o,i,n))},this.directives=
new Pm.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:i,afterEmptyLine:n}=Ja(this.prelude);if(i){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${i}`:i;else if(n||e.directives.docStart||!r)e.commentBefore=i;else if(Va.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];Va.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${i}\

${a}`:i}else{let o=r.commentBefore;r.commentBefore=o?`${i}
${o}`:i}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Ja(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,i=-1){for(let n of e)
yield*this.next(n);yield*this.end(t,i)}*next(e){switch(Tm.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,i,n)=>{let r=ft(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",i,n)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=Im.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,i=new ct.YAMLParseError(ft(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without preceding document";this.errors.push(new ct.YAMLParseError(
ft(e),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let t=Mm.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let i=this.
doc.comment;this.doc.comment=i?`${i}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new ct.YAMLParseError(ft(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let i=Object.assign({_directives:this.directives},this.options),n=new Cm.Document(void 0,i);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),n.range=[0,t,t],this.decorate(n,!1),yield n}}};Ha.Composer=cn});var za=S(bs=>{"use strict";var $m=nn(),_m=on(),Dm=at(),Ga=Je();function Bm(s,e=!0,t){if(s){let i=(n,r,o)=>{let a=typeof n=="number"?n:Array.isArray(n)?n[0]:n.offset;if(t)t(a,r,o);else throw new Dm.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return _m.resolveFlowScalar(s,e,i);case"block-scalar":return $m.resolveBlockScalar({options:{strict:e}},
s,i)}}return null}function jm(s,e){let{implicitKey:t=!1,indent:i,inFlow:n=!1,offset:r=-1,type:o="PLAIN"}=e,a=Ga.stringifyString({type:o,value:s},{implicitKey:t,indent:i>0?" ".repeat(i):"",inFlow:n,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:i,source:`
`}];switch(a[0]){case"|":case">":{let c=a.indexOf(`
`),m=a.substring(0,c),f=a.substring(c+1)+`
`,u=[{type:"block-scalar-header",offset:r,indent:i,source:m}];return Qa(u,l)||u.push({type:"newline",offset:-1,indent:i,source:`
`}),{type:"block-scalar",offset:r,indent:i,props:u,source:f}}case'"':return{type:"double-quoted-scalar",offset:r,indent:i,source:a,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:i,source:a,
end:l};default:return{type:"scalar",offset:r,indent:i,source:a,end:l}}}function Rm(s,e,t={}){let{afterKey:i=!1,implicitKey:n=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(i&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let l=Ga.stringifyString({type:o,value:e},{implicitKey:n||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":Fm(s,l);break;case'"':un(s,l,"double-quoted-scalar");break;case"'":un(s,l,"single-quoted-scalar");
break;default:un(s,l,"scalar")}}function Fm(s,e){let t=e.indexOf(`
`),i=e.substring(0,t),n=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=i,s.source=n}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:i}];Qa(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:n})}}function Qa(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function un(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let i=s.props.slice(1),n=e.length;s.props[0].type==="block-scalar-header"&&(n-=s.props[0].source.length);for(let r of i)r.offset+=n;delete s.props,Object.assign(s,{type:t,source:e,end:i});
break}case"block-map":case"block-seq":{let n={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[n]});break}default:{let i="indent"in s?s.indent:-1,n="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:i,source:e,end:n})}}}bs.createScalarToken=jm;bs.resolveAsScalar=Bm;bs.setScalarValue=Rm});var Za=S(Xa=>{"use strict";var Km=s=>"type"in s?Ss(s):ws(s);function Ss(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=Ss(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=ws(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=ws(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=ws(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function ws({start:s,key:e,sep:t,value:i}){let n="";for(let r of s)n+=r.source;if(e&&(n+=
Ss(e)),t)for(let r of t)n+=r.source;return i&&(n+=Ss(i)),n}Xa.stringify=Km});var il=S(sl=>{"use strict";var mn=Symbol("break visit"),xm=Symbol("skip children"),el=Symbol("remove item");function pe(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),tl(Object.
freeze([]),s,e)}pe.BREAK=mn;pe.SKIP=xm;pe.REMOVE=el;pe.itemAtPath=(s,e)=>{let t=s;for(let[i,n]of e){let r=t?.[i];if(r&&"items"in r)t=r.items[n];else return}return t};pe.parentCollection=(s,e)=>{let t=pe.
itemAtPath(s,e.slice(0,-1)),i=e[e.length-1][0],n=t?.[i];if(n&&"items"in n)return n;throw new Error("Parent collection not found")};function tl(s,e,t){let i=t(e,s);if(typeof i=="symbol")return i;for(let n of[
"key","value"]){let r=e[n];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=tl(Object.freeze(s.concat([[n,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===mn)return mn;a===el&&(r.
items.splice(o,1),o-=1)}}typeof i=="function"&&n==="key"&&(i=i(e,s))}}return typeof i=="function"?i(e,s):i}sl.visit=pe});var vs=S(_=>{"use strict";var pn=za(),Um=Za(),Ym=il(),hn="\uFEFF",dn="",gn="",yn="",Wm=s=>!!s&&"items"in s,Vm=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Jm(s){switch(s){case hn:return"<BOM>";case dn:return"<DOC>";case gn:return"<FLOW_END>";case yn:return"<SCALAR>";default:return JSON.stringify(s)}}function Hm(s){
switch(s){case hn:return"byte-order-mark";case dn:return"doc-mode";case gn:return"flow-error-end";case yn:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}_.createScalarToken=pn.createScalarToken;_.resolveAsScalar=pn.resolveAsScalar;
_.setScalarValue=pn.setScalarValue;_.stringify=Um.stringify;_.visit=Ym.visit;_.BOM=hn;_.DOCUMENT=dn;_.FLOW_END=gn;_.SCALAR=yn;_.isCollection=Wm;_.isScalar=Vm;_.prettyToken=Jm;_.tokenType=Hm});var Sn=S(rl=>{"use strict";var ut=vs();function R(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var nl=new Set("0123456789ABCDEFabcdef"),Gm=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ks=new Set(",[]{}"),
Qm=new Set(` ,[]{}
\r	`),bn=s=>!s||Qm.has(s),wn=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let i=this.next??"stream";for(;i&&(t||this.hasChars(1));)i=yield*this.parseNext(i)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let i=0;for(;t===" ";)t=this.buffer[++i+e];if(t==="\r"){let n=this.buffer[i+e+1];if(n===`
`||!n&&!this.atEnd)return e+i+1}return t===`
`||i>=this.indentNext||!t&&!this.atEnd?e+i:-1}if(t==="-"||t==="."){let i=this.buffer.substr(e,3);if((i==="---"||i==="...")&&R(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===ut.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,i=e.indexOf("#");for(;i!==-1;){let r=e[i-1];if(r===" "||r==="	"){t=i-1;
break}else i=e.indexOf("#",i+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let n=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-n),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield ut.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&R(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!R(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&R(t)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(bn),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,i=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=i=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let n=this.getLine();if(n===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&n[0]!=="#"||i===0&&(n.startsWith("---")||n.startsWith("..."))&&R(n[3]))&&
!(i===this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield ut.FLOW_END,yield*this.parseLineStart();let r=0;for(;n[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),n[r]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(bn),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||R(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let i=this.buffer.substring(0,t),n=i.indexOf(`
`,this.pos);if(n!==-1){for(;n!==-1;){let r=this.continueScalar(n+1);if(r===-1)break;n=i.indexOf(`
`,r)}n!==-1&&(t=n-(i[n-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>R(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,i;e:for(let r=this.pos;i=this.buffer[r];++r)switch(i){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let n=e+1;for(i=this.buffer[n];i===" ";)i=this.buffer[++n];if(i==="	"){for(;i==="	"||i===" "||i===
"\r"||i===`
`;)i=this.buffer[++n];e=n-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield ut.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,i=this.pos-1,
n;for(;n=this.buffer[++i];)if(n===":"){let r=this.buffer[i+1];if(R(r)||e&&ks.has(r))break;t=i}else if(R(n)){let r=this.buffer[i+1];if(n==="\r"&&(r===`
`?(i+=1,n=`
`,r=this.buffer[i+1]):t=i),r==="#"||e&&ks.has(r))break;if(n===`
`){let o=this.continueScalar(i+1);if(o===-1)break;i=Math.max(i,o-2)}}else{if(e&&ks.has(n))break;t=i}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield ut.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let i=this.buffer.slice(this.pos,e);return i?(yield i,this.pos+=i.length,i.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(bn),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,i=this.charAt(1);if(R(i)||t&&ks.has(i)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!R(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(Gm.has(t))t=this.buffer[++e];else if(t==="%"&&nl.has(this.buffer[e+1])&&nl.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,i;do i=this.buffer[++t];while(i===" "||e&&i==="	");let n=t-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=t),n}*pushUntil(e){
let t=this.pos,i=this.buffer[t];for(;!e(i);)i=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};rl.Lexer=wn});var kn=S(ol=>{"use strict";var vn=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,i=this.lineStarts.length;for(;t<i;){let r=t+i>>1;this.lineStarts[r]<
e?t=r+1:i=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let n=this.lineStarts[t-1];return{line:t,col:e-n+1}}}};ol.LineCounter=vn});var Nn=S(ul=>{"use strict";var zm=gt("process"),al=vs(),Xm=Sn();function ne(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function ll(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function fl(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function As(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:
return[]}}function Me(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.
type==="space";);return s.splice(e,s.length)}function Ns(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function cl(s){if(s.start.type==="flow-seq-st\
art")for(let e of s.items)e.sep&&!e.value&&!ne(e.start,"explicit-key-ind")&&!ne(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,fl(e.value)?e.value.end?Ns(e.value.end,e.sep):e.value.end=e.
sep:Ns(e.start,e.sep),delete e.sep)}var An=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Xm.
Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let i of this.lexer.lex(e,t))yield*this.next(i);t||(yield*this.end())}*next(e){if(this.source=e,zm.env.LOG_TOKENS&&
console.log("|",al.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=al.tokenType(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let i=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:i,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??
this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let i=this.peek(1);switch(t.type==="block-scala\
r"?t.indent="indent"in i?i.indent:0:t.type==="flow-collection"&&i.type==="document"&&(t.indent=0),t.type==="flow-collection"&&cl(t),i.type){case"document":i.value=t;break;case"block-scalar":i.props.push(
t);break;case"block-map":{let n=i.items[i.items.length-1];if(n.value){i.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(n.sep)n.value=t;else{Object.assign(n,{key:t,sep:[]}),this.onKeyLine=
!n.explicitKey;return}break}case"block-seq":{let n=i.items[i.items.length-1];n.value?i.items.push({start:[],value:t}):n.value=t;break}case"flow-collection":{let n=i.items[i.items.length-1];!n||n.value?
i.items.push({start:[],key:t,sep:[]}):n.sep?n.value=t:Object.assign(n,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((i.type==="document"||i.type==="block-map"||i.type==="block-s\
eq")&&(t.type==="block-map"||t.type==="block-seq")){let n=t.items[t.items.length-1];n&&!n.sep&&!n.value&&n.start.length>0&&ll(n.start)===-1&&(t.indent===0||n.start.every(r=>r.type!=="comment"||r.indent<
t.indent))&&(i.type==="document"?i.end=n.start:i.items.push({start:n.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{ll(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=As(this.peek(2)),i=Me(t),n;e.end?(n=e.end,n.push(this.sourceToken),delete e.end):n=[this.sourceToken];let r={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:i,key:e,sep:n}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let i="end"in t.value?
t.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(n)){Ns(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let i=!this.onKeyLine&&this.
indent===e.indent,n=i&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(n&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let l=t.sep[a];switch(l.type){case"newline":o.push(a);break;case"\
space":break;case"comment":l.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":n||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):n||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ne(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(fl(t.key)&&!ne(t.sep,"newline")){let o=Me(t.start),a=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(ne(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=Me(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||n?e.items.push({start:r,key:null,sep:[this.sourceToken]}):ne(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);n||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!ne(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else i&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let i="end"in t.value?t.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(n)){Ns(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||ne(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let i=this.startBlockValue(e);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let i;do
yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let n=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:n,sep:[]}):t.sep?this.stack.push(n):Object.assign(t,{
key:n,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let i=this.startBlockValue(e);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.
peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===e.indent||this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&i.type!=="flow-collection"){let n=As(i),r=Me(n);cl(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=As(e),i=Me(t);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=As(e),i=Me(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};ul.Parser=An});var gl=S(pt=>{"use strict";var ml=fn(),Zm=nt(),mt=at(),ep=ai(),tp=O(),sp=kn(),pl=Nn();function hl(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new sp.LineCounter||null,prettyErrors:e}}
function ip(s,e={}){let{lineCounter:t,prettyErrors:i}=hl(e),n=new pl.Parser(t?.addNewLine),r=new ml.Composer(e),o=Array.from(r.compose(n.parse(s)));if(i&&t)for(let a of o)a.errors.forEach(mt.prettifyError(
s,t)),a.warnings.forEach(mt.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function dl(s,e={}){let{lineCounter:t,prettyErrors:i}=hl(e),n=new pl.Parser(t?.addNewLine),
r=new ml.Composer(e),o=null;for(let a of r.compose(n.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new mt.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return i&&t&&(o.errors.forEach(mt.prettifyError(s,t)),o.warnings.forEach(mt.prettifyError(s,t))),o}function np(s,e,t){let i;
typeof e=="function"?i=e:t===void 0&&e&&typeof e=="object"&&(t=e);let n=dl(s,t);if(!n)return null;if(n.warnings.forEach(r=>ep.warn(n.options.logLevel,r)),n.errors.length>0){if(n.options.logLevel!=="si\
lent")throw n.errors[0];n.errors=[]}return n.toJS(Object.assign({reviver:i},t))}function rp(s,e,t){let i=null;if(typeof e=="function"||Array.isArray(e)?i=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let n=Math.round(t);t=n<1?void 0:n>8?{indent:8}:{indent:n}}if(s===void 0){let{keepUndefined:n}=t??e??{};if(!n)return}return tp.isDocument(s)&&!i?s.toString(t):new Zm.Document(
s,i,t).toString(t)}pt.parse=np;pt.parseAllDocuments=ip;pt.parseDocument=dl;pt.stringify=rp});var bl=S(q=>{"use strict";var op=fn(),ap=nt(),lp=Ui(),On=at(),cp=xe(),re=O(),fp=ee(),up=L(),mp=se(),pp=ie(),hp=vs(),dp=Sn(),gp=kn(),yp=Nn(),Os=gl(),yl=je();q.Composer=op.Composer;q.Document=ap.Document;
q.Schema=lp.Schema;q.YAMLError=On.YAMLError;q.YAMLParseError=On.YAMLParseError;q.YAMLWarning=On.YAMLWarning;q.Alias=cp.Alias;q.isAlias=re.isAlias;q.isCollection=re.isCollection;q.isDocument=re.isDocument;
q.isMap=re.isMap;q.isNode=re.isNode;q.isPair=re.isPair;q.isScalar=re.isScalar;q.isSeq=re.isSeq;q.Pair=fp.Pair;q.Scalar=up.Scalar;q.YAMLMap=mp.YAMLMap;q.YAMLSeq=pp.YAMLSeq;q.CST=hp;q.Lexer=dp.Lexer;q.LineCounter=
gp.LineCounter;q.Parser=yp.Parser;q.parse=Os.parse;q.parseAllDocuments=Os.parseAllDocuments;q.parseDocument=Os.parseDocument;q.stringify=Os.stringify;q.visit=yl.visit;q.visitAsync=yl.visitAsync});function vt(s){return s==="__proto__"}var Pl=s=>sr(we(s)).split(/\$\{[^}]*\}|\*/).map(Ts).join(".*");function dr(s,e,t,i=[]){let[n,r]=[ae(s,"metadata","namespace"),ae(s,"metadata","name")];return r?[{file:e,document:t,within:i,kind:ae(s,"\
kind"),namespace:n,name:r}]:de(s,"items").flatMap((o,a)=>dr(o,e,t,[...i,"items",a]))}var Cl=new WeakMap;function mr({owner:s,object:e}){let{inputs:t}=s.job;if(!t)return;let{byName:i,byKind:n}=xn(Cl,t,
()=>{let l=t.manifests.filter(c=>$s(c)&&Xn(c)).sort((c,m)=>Number(t.patches.has(c))-Number(t.patches.has(m))).flatMap(c=>St(c).flatMap((m,f)=>dr(m,c.path,f)));return{byName:U(l,({kind:c,name:m})=>`${c}\
/${m}`),byKind:U(l.toSorted((c,m)=>m.name.length-c.name.length),({kind:c})=>c)}}),r=i.has(`${e.kind}/${e.name}`)?e.name:n.get(e.kind)?.find(l=>ir(l.name,e.name))?.name,o=i.get(`${e.kind}/${r}`)??[],a=o.
find(({namespace:l})=>l===e.namespace)??o[0];return a&&{...a,hasTwin:o.some(({namespace:l})=>l&&l!==a.namespace)}}var pr=({file:s,document:e,within:t},i,n)=>({file:s,document:e,path:[...t,...i],value:n}),
hr=({state:s,owner:e})=>({state:s,owner:s.owners.get(e.parent??"")??e,object:e.object});function Il(s,e,t,i){let n=t.at(-1)==="-"?t.slice(0,-1).map(String):void 0,r=n&&de(s.body,...n).length>0,o=n?[{op:"\
add",path:`/${(r?t:n).join("/")}`,value:r?i:[i]}]:_n({apiVersion:s.body.apiVersion,kind:s.kind,metadata:{name:"any"}},Jn({path:t.map(String),value:i}));return{target:{kind:s.kind,...e},patch:Y(o)}}function gr(s,e,t,i=0){
let{owner:n,object:r}=s,o=mr(s),a=o?Ts(o.name):Pl(r.name),l=[...o?.hasTwin?[{name:a,namespace:r.namespace}]:[],{name:a}].map(u=>Il(r,u,e,t)),c=(u,h)=>i<3?gr(hr(s),u,h,i+1):[];if(Rn(n.object))return c(
["spec","postRenderers","-"],{kustomize:{patches:l}});if(Fn(n.object)){let u=mr(hr(s)),h=de(Ps(n.object),"resources"),y=g=>ae(g,"metadata","name")===r.name,p=[...h.keys()].filter(g=>ae(h[g],"kind")===
r.kind),d=p.filter(g=>y(h[g]));return[...(d.length>0?d:p).flatMap(g=>u?pr(u,["spec","resources",g,...e],t):[]),...e[0]==="metadata"?c(["spec","commonMetadata",...e.slice(1)],t):[]]}let m=Un(ae(Ps(n.object),
"path")),[f]=Wn.flatMap(u=>n.job.inputs?.files.get(Yn(m,u))??[]).filter($s);return[...o?[pr(o,e,t)]:[],...l.flatMap(u=>[...f?[{file:f.path,document:0,path:["patches","-"],value:u}]:[],...c(["spec","pa\
tches","-"],u)])]}function kt(s,e){let{path:t,value:i}=e?be:bt(s.owner.object);return gr(s,t,i)}var Bs=["patch","admission-policy","kyverno"],At="keep-irreplaceable",br=Object.fromEntries(Object.values(Is).map(({key:s,value:e})=>[s,e])),yr=`# It annotates objects as they are next applied. Git do\
es not show that, so only check --live-inventory takes it into account.
# A Helm uninstall reads the chart's own annotations, so a chart's objects still need protect.
`;function Ml(s){let e=n=>({apiVersion:"admissionregistration.k8s.io/v1beta1",kind:n,metadata:{name:At}}),t=`Object{metadata: Object.metadata{annotations: ${JSON.stringify(br)}}}`,i={matchConstraints:{
resourceRules:[{apiGroups:oe(s.map(({group:n})=>n)),apiVersions:["*"],operations:["CREATE","UPDATE"],resources:["*"]}]},matchConditions:[{name:"kinds",expression:`request.kind.group + "/" + request.ki\
nd.kind in ${JSON.stringify(s.map(_e))}`}],failurePolicy:"Fail",reinvocationPolicy:"Never",mutations:[{patchType:"ApplyConfiguration",applyConfiguration:{expression:t}}]};return[{...e("MutatingAdmissi\
onPolicy"),spec:i},{...e("MutatingAdmissionPolicyBinding"),spec:{policyName:At}}]}var $l=s=>({apiVersion:"kyverno.io/v1",kind:"ClusterPolicy",metadata:{name:At},spec:{rules:[{name:At,match:{any:[{resources:{
kinds:s.map(({group:e,kind:t})=>`${e?`${e}/*`:"v1"}/${t}`)}}]},mutate:{patchStrategicMerge:{metadata:{annotations:br}}}}]}});function wr(s,e){let t=yt(e,_e).sort((n,r)=>Vn(_e(n),_e(r)));if(s==="kyvern\
o")return yr+Y($l(t));if(s==="admission-policy")return`${yr}# Kubernetes 1.34 and 1.35 need the feature gate MutatingAdmissionPolicy.
${Ml(t).map(Y).join(`---
`)}`;let i=t.map(({group:n,kind:r})=>({target:{group:n||void 0,kind:r},patch:Y(ur({apiVersion:"v1",kind:r,namespace:"",name:"any"},Is.Kustomization))}));return`# Add this to each Flux Kustomization, a\
fter any patches that it has. It does not reach a chart's objects.
${Y({spec:{patches:i}})}`}var Be=class{diff(e,t,i={}){let n;typeof i=="function"?(n=i,i={}):"callback"in i&&(n=i.callback);let r=this.castInput(e,i),o=this.castInput(t,i),a=this.removeEmpty(this.tokenize(r,i)),l=this.removeEmpty(
this.tokenize(o,i));return this.diffWithOptionsObj(a,l,i,n)}diffWithOptionsObj(e,t,i,n){var r;let o=g=>{if(g=this.postProcess(g,i),n){setTimeout(function(){n(g)},0);return}else return g},a=t.length,l=e.
length,c=1,m=a+l;i.maxEditLength!=null&&(m=Math.min(m,i.maxEditLength));let f=(r=i.timeout)!==null&&r!==void 0?r:1/0,u=Date.now()+f,h=[{oldPos:-1,lastComponent:void 0}],y=this.extractCommon(h[0],t,e,0,
i);if(h[0].oldPos+1>=l&&y+1>=a)return o(this.buildValues(h[0].lastComponent,t,e));let p=-1/0,d=1/0,w=()=>{for(let g=Math.max(p,-c);g<=Math.min(d,c);g+=2){let b,v=h[g-1],A=h[g+1];v&&(h[g-1]=void 0);let N=!1;
if(A){let k=A.oldPos-g;N=A&&0<=k&&k<a}let E=v&&v.oldPos+1<l;if(!N&&!E){h[g]=void 0;continue}if(!E||N&&v.oldPos<A.oldPos?b=this.addToPath(A,!0,!1,0,i):b=this.addToPath(v,!1,!0,1,i),y=this.extractCommon(
b,t,e,g,i),b.oldPos+1>=l&&y+1>=a)return o(this.buildValues(b.lastComponent,t,e))||!0;h[g]=b,b.oldPos+1>=l&&(d=Math.min(d,g-1)),y+1>=a&&(p=Math.max(p,g+1))}c++};if(n)(function g(){setTimeout(function(){
if(c>m||Date.now()>u)return n(void 0);w()||g()},0)})();else for(;c<=m&&Date.now()<=u;){let g=w();if(g)return g}}addToPath(e,t,i,n,r){let o=e.lastComponent;return o&&!r.oneChangePerToken&&o.added===t&&
o.removed===i?{oldPos:e.oldPos+n,lastComponent:{count:o.count+1,added:t,removed:i,previousComponent:o.previousComponent}}:{oldPos:e.oldPos+n,lastComponent:{count:1,added:t,removed:i,previousComponent:o}}}extractCommon(e,t,i,n,r){
let o=t.length,a=i.length,l=e.oldPos,c=l-n,m=0;for(;c+1<o&&l+1<a&&this.equals(i[l+1],t[c+1],r);)c++,l++,m++,r.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});
return m&&!r.oneChangePerToken&&(e.lastComponent={count:m,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=l,c}equals(e,t,i){return i.comparator?i.comparator(e,t):e===t||!!i.ignoreCase&&
e.toLowerCase()===t.toLowerCase()}removeEmpty(e){let t=[];for(let i=0;i<e.length;i++)e[i]&&t.push(e[i]);return t}castInput(e,t){return e}tokenize(e,t){return Array.from(e)}join(e){return e.join("")}postProcess(e,t){
return e}get useLongestToken(){return!1}buildValues(e,t,i){let n=[],r;for(;e;)n.push(e),r=e.previousComponent,delete e.previousComponent,e=r;n.reverse();let o=n.length,a=0,l=0,c=0;for(;a<o;a++){let m=n[a];
if(m.removed)m.value=this.join(i.slice(c,c+m.count)),c+=m.count;else{if(!m.added&&this.useLongestToken){let f=t.slice(l,l+m.count);f=f.map(function(u,h){let y=i[c+h];return y.length>u.length?y:u}),m.value=
this.join(f)}else m.value=this.join(t.slice(l,l+m.count));l+=m.count,m.added||(c+=m.count)}}return n}};var js=class extends Be{constructor(){super(...arguments),this.tokenize=Dl}equals(e,t,i){return i.ignoreWhitespace?((!i.newlineIsToken||!e.includes(`
`))&&(e=e.trim()),(!i.newlineIsToken||!t.includes(`
`))&&(t=t.trim())):i.ignoreNewlineAtEof&&!i.newlineIsToken&&(e.endsWith(`
`)&&(e=e.slice(0,-1)),t.endsWith(`
`)&&(t=t.slice(0,-1))),super.equals(e,t,i)}},_l=new js;function Rs(s,e,t){return _l.diff(s,e,t)}function Dl(s,e){e.stripTrailingCr&&(s=s.replace(/\r\n/g,`
`));let t=[],i=s.split(/(\n|\r\n)/);i[i.length-1]||i.pop();for(let n=0;n<i.length;n++){let r=i[n];n%2&&!e.newlineIsToken?t[t.length-1]+=r:t.push(r)}return t}var Sr={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},Ks={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0};function Fs(s,e,t,i,n,r,o){let a;o?typeof o=="function"?a={callback:o}:a=o:a={},typeof a.context>"u"&&(a.context=4);let l=a.context;if(a.newlineIsToken)throw new Error("newlineIsToken may not be used \
with patch-generation functions, only with diffing functions");if(a.callback){let{callback:m}=a;Rs(t,i,Object.assign(Object.assign({},a),{callback:f=>{let u=c(f);m(u)}}))}else return c(Rs(t,i,a));function c(m){
if(!m)return;m.push({value:"",lines:[]});function f(g){return g.map(function(b){return" "+b})}let u=[],h=0,y=0,p=[],d=1,w=1;for(let g=0;g<m.length;g++){let b=m[g],v=b.lines||Bl(b.value);if(b.lines=v,b.
added||b.removed){if(!h){let A=m[g-1];h=d,y=w,A&&(p=l>0?f(A.lines.slice(-l)):[],h-=p.length,y-=p.length)}for(let A of v)p.push((b.added?"+":"-")+A);b.added?w+=v.length:d+=v.length}else{if(h)if(v.length<=
l*2&&g<m.length-2)for(let A of f(v))p.push(A);else{let A=Math.min(v.length,l);for(let E of f(v.slice(0,A)))p.push(E);let N={oldStart:h,oldLines:d-h+A,newStart:y,newLines:w-y+A,lines:p};u.push(N),h=0,y=
0,p=[]}d+=v.length,w+=v.length}}for(let g of u)for(let b=0;b<g.lines.length;b++)g.lines[b].endsWith(`
`)?g.lines[b]=g.lines[b].slice(0,-1):(g.lines.splice(b+1,0,"\\ No newline at end of file"),b++);return{oldFileName:s,newFileName:e,oldHeader:n,newHeader:r,hunks:u}}}function Nt(s,e){if(e||(e=Sr),Array.
isArray(s)){if(s.length>1&&!e.includeFileHeaders)throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know whic\
h changes are to which file?)");return s.map(i=>Nt(i,e)).join(`
`)}let t=[];e.includeIndex&&s.oldFileName==s.newFileName&&t.push("Index: "+s.oldFileName),e.includeUnderline&&t.push("==================================================================="),e.includeFileHeaders&&
(t.push("--- "+s.oldFileName+(typeof s.oldHeader>"u"?"":"	"+s.oldHeader)),t.push("+++ "+s.newFileName+(typeof s.newHeader>"u"?"":"	"+s.newHeader)));for(let i=0;i<s.hunks.length;i++){let n=s.hunks[i];n.
oldLines===0&&(n.oldStart-=1),n.newLines===0&&(n.newStart-=1),t.push("@@ -"+n.oldStart+","+n.oldLines+" +"+n.newStart+","+n.newLines+" @@");for(let r of n.lines)t.push(r)}return t.join(`
`)+`
`}function xs(s,e,t,i,n,r,o){if(typeof o=="function"&&(o={callback:o}),o?.callback){let{callback:a}=o;Fs(s,e,t,i,n,r,Object.assign(Object.assign({},o),{callback:l=>{a(l?Nt(l,o.headerOptions):void 0)}}))}else{
let a=Fs(s,e,t,i,n,r,o);return a?Nt(a,o?.headerOptions):void 0}}function Bl(s){let e=s.endsWith(`
`),t=s.split(`
`).map(i=>i+`
`);return e?t.pop():t.push(t.pop().slice(0,-1)),t}function vr({file:s,before:e,after:t}){let i=tr(e).filter(r=>r!==""),n=r=>i.some(o=>o.length<4?r.trimEnd().endsWith(` ${o}`):r.includes(o));for(let r of[3,2,1]){let o=xs(`a/${s}`,`b/${s}`,e,t,void 0,void 0,
{context:r,headerOptions:Ks});if(!o.split(`
`).slice(2).some(l=>l.startsWith("+")?wt(l)!==l:n(l)))return o}}import{isUtf8 as vp}from"node:buffer";import{isDeepStrictEqual as bp}from"node:util";function Ot(s){return typeof s=="symbol"||s instanceof Symbol}function Us(s){if(typeof s=="string")return s;if(Array.isArray(s)){let t="";for(let i=0;i<s.length;i++)i>0&&(t+=","),t+=Us(s[i]);return t}if(Ot(s))return s.toString();let e=s+"";return e==="0"&&Object.
is(Number(s),-0)?"-0":e}function kr(s){return s==null?"":Us(s)}function ve(s){var e;return typeof s=="string"||typeof s=="symbol"?s:Object.is(s==null||(e=s.valueOf)===null||e===void 0?void 0:e.call(s),-0)?"-0":String(s)}function Et(s){if(Array.isArray(s))return s.map(ve);if(typeof s=="symbol")return[s];s=kr(s);let e=[],t=s.length;if(t===0)return e;let i=0,n="",r="",o=!1,a=!1,l=/^-?\d+(?:\.\d+)?$/;for(s.charCodeAt(0)===
46&&e.push("");i<t;){let c=s[i];if(r)c==="\\"&&i+1<t?(i++,n+=s[i]):c===r?r="":n+=c;else if(o)if(c==='"'||c==="'")r=c,a=!0;else if(c==="]"){if(o=!1,!a&&n.includes(".")&&!l.test(n)){let m=n.split(".");for(let f=0;f<
m.length;f++)m[f]!==""&&e.push(m[f])}else e.push(n);n=""}else n+=c;else if(c==="[")o=!0,a=!1,n&&(e.push(n),n="");else if(c==="."){n&&(e.push(n),n="");let m=s[i+1];(m===void 0||m===".")&&e.push("")}else
n+=c;i++}return n&&e.push(n),e}var jl=Object.prototype.hasOwnProperty;function ke(s,e){return jl.call(s,e)}var Rl=/\.|(\[(?:[^[\]]*|(["'])(?:(?!\2)[^\\]|\\.)*?\2)\])/;function Ar(s){switch(typeof s){case"number":case"symbol":return!1;case"string":return s===""||s.startsWith(".")||s.endsWith(".")?!1:Rl.test(
s);default:return!1}}function G(s,e,t){if(s==null)return t;switch(typeof e){case"string":{if(vt(e))return t;let i=s[e];return i===void 0?Ar(e)&&!ke(s,e)?G(s,Et(e),t):t:i}case"number":case"symbol":{typeof e=="number"&&(e=ve(
e));let i=s[e];return i===void 0?t:i}default:{if(Array.isArray(e))return Fl(s,e,t);if(Object.is(e?.valueOf(),-0)?e="-0":e=String(e),vt(e))return t;let i=s[e];return i===void 0?t:i}}}function Fl(s,e,t){
if(e.length===0)return t;let i=s;for(let n=0;n<e.length;n++){if(i==null||vt(e[n]))return t;i=i[e[n]]}return i===void 0?t:i}function Ys(s){return s!==null&&(typeof s=="object"||typeof s=="function")}var Kl=/^(?:0|[1-9]\d*)$/;function Nr(s,e=Number.MAX_SAFE_INTEGER){switch(typeof s){case"number":return Number.isInteger(s)&&s>=0&&s<e;case"symbol":return!1;case"string":return Kl.test(s)}}var xl=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,Ul=/^\w*$/;function Or(s,e){return Array.isArray(s)?!1:typeof s=="number"||typeof s=="boolean"||s==null||Ot(s)?!0:typeof s=="string"&&(Ul.test(
s)||!xl.test(s))||e!=null&&ke(e,s)}function Er(s){return s==="__proto__"||s==="constructor"||s==="prototype"}var qr=(s,e,t)=>{let i=s[e];(!(ke(s,e)&&Mn(i,t))||t===void 0&&!(e in s))&&(s[e]=t)};function Lr(s,e,t,i){if(s==null&&!Ys(s))return s;let n;Or(e,s)?n=[e]:Array.isArray(e)?n=e:n=Et(e);let r=t(G(s,n)),o=s;for(let a=0;a<n.length&&o!=null;a++){let l=ve(n[a]);if(Er(l))return s;let c;if(a===
n.length-1)c=r;else{let m=o[l],f=i?.(m,l,s);c=f!==void 0?f:Ys(m)?m:Nr(n[a+1])?[]:{}}qr(o,l,c),o=o[l]}return s}function qt(s,e,t){return Lr(s,e,()=>t,()=>{})}var T=Tl(bl(),1);var D=s=>(0,T.isPair)(s)?D(s.key):(0,T.isNode)(s)&&s.range?.[0]||0;function x(s){return(0,T.isPair)(s)?x(s.value??s.key):(0,T.isCollection)(s)&&!s.flow?x(s.items.at(-1)):(0,T.isNode)(s)&&s.range?.[1]||
0}var vl=(s,e)=>s.lastIndexOf(`
`,e-1)+1,kl=(s,e)=>s.indexOf(`
`,e-1)+1||s.length,qn=(s,e)=>D(e)-vl(s,D(e));function Ln(s,[e,...t]){if(e===void 0||!(0,T.isCollection)(s))return[];let i=(0,T.isMap)(s)?s.items.findLastIndex(o=>String(o.key)===e):Number(e),n=s.items[i],
r=(0,T.isPair)(n)?n.value:n;return n?[{parent:s,index:i,value:r},...Ln(r,t)]:[]}function wl(s,e,t,i){let n=kl(s,x(e));return[n,n,(s[n-1]===`
`?"":`
`)+Y(i).replace(/^(?=.)/gm," ".repeat(t))]}function wp(s,e,{path:t,value:i}){let n=Ln(e,t),r=n.at(-1),o=r?r.value:e,a=t.slice(n.length).reduceRight((c,m)=>m==="-"?c:{[m]:c},i),l=/^\s*(---\s+)?\{\s*"/.
test(s)?JSON.stringify(a):Zn(a,{flowLevel:0,lineWidth:-1}).trim();if((0,T.isCollection)(o)){if(!o.flow)return[wl(s,o,qn(s,o),a)];let c=o.items.at(-1),m=c?x(c):D(o)+1,f=/\n *$/.exec(s.slice(D(o),D(o.items[0])))?.[0]??
" ";return[[m,m,(c?`,${f}`:"")+l.slice(1,-1)]]}return!r||!(0,T.isScalar)(o)?[]:r.parent.flow||typeof a!="object"?[[D(o),x(o),l]]:[[D(o),x(o),""],wl(s,o,qn(s,r.parent)+2,a)]}function En(s,{parent:e,index:t}){
let[i,n,r]=[t-1,t,t+1].map(l=>e.items[l]);if(!e.flow){let l=(0,T.isSeq)(e)?s.lastIndexOf("-",D(n)-1):D(n);return[vl(s,l),kl(s,x(n)),""]}let o=/,\s*$/.exec(i?s.slice(x(i),D(n)):"")?.[0].length??0,a=o?0:
/^\s*,\s*/.exec(s.slice(x(n),r?D(r):void 0))?.[0].length??0;return[D(n)-o,x(n)+a,""]}function Sp(s,e,t,i){let n=Ln(e,t),r=n.pop();if(!r||n.length+1<t.length)return[];let[o,a]=En(s,r);for(let f=n.at(-1);f&&
r.parent.items.length===1;f=n.at(-1)){let[u,h]=En(s,f);if((/^ *(?=#)/.exec(s.slice(h))?.[0].length??0)>qn(s,f.parent)||/(^|\s)#/.test(s.slice(u,o)+s.slice(a,h)))break;r=f,n.pop()}let l=[0,...t.slice(0,
n.length)],{parent:c,index:m}=r;return c.items.length===1&&!c.flow?qt(i,l,null):(0,T.isSeq)(c)?G(i,l)?.splice(m,1):delete G(i,l)?.[t[n.length]??""],[En(s,r)]}var Sl=s=>JSON.parse(JSON.stringify($e(s,"")));
function Es(s,e){if(e.length===0)return s;let[t,i]=[(0,T.parseDocument)(s,{uniqueKeys:!1}).contents,Sl(s)],n=e.flatMap(({path:c,value:m})=>{if(m===void 0)return Sp(s,t,c,i);let f=c.at(-1)==="-"&&[0,...c.
slice(0,-1)];return qt(i,f||[0,...c],f?[G(i,f)??[],m].flat():m),wp(s,t,{path:c,value:m})}),r=s.includes(`\r
`)?`\r
`:`
`,[o,a]=["",0];for(let[c,m,f]of n.sort(([u],[h])=>u-h))o+=s.slice(a,c)+f.replaceAll(`
`,r),a=m;if(o+=s.slice(a),bp(Sl(o),i))return o;let l=e.length>>1;return l===0?s:Es(Es(s,e.slice(0,l)),e.slice(l))}function ht(s){return vp(Se(s))?St(s).some(e=>$n(e,"sops","mac"))?"is encrypted with SOPS":void 0:"is not in UTF-8"}var Al=s=>JSON.stringify(s).replace(/\\+n|[\s-]|\/(?=-)/g,"");function kp(s,e,t){return[
...U(e,({path:i})=>JSON.stringify(i)).values()].flatMap(i=>{let{path:n,value:r}=i[0];if(n.at(-1)!=="-"){let l=n.map(c=>c==="annotations"?"labels":c);return t?yt([n,l],String).map(c=>({path:c})):[{path:n,
value:r}]}let o=new Map(i.map(l=>[t?Al(l.value):JSON.stringify(l.value),l.value]));if(!t)return[{path:n,value:[...o.values()]}];let a=n.slice(0,-1);return de(s,...a.map(String)).flatMap((l,c)=>o.has(Al(
l))?{path:[...a,c]}:[]).reverse()})}function Nl(s,e,t){let i=U(e,({document:o})=>String(o)),n=0,r=s.split(/(?<=^\ufeff)|(?<=\n)(?=---\s)/).map(o=>{let a=$e(o,""),l=a.length===1&&i.get(String(n));return n+=
a.length,l?Es(o,kp(a[0],l,t)):o});return n===$e(s,"").length?r.join(""):s}import{isDeepStrictEqual as Ap}from"node:util";function Pn(s,e){let t=e.flatMap(i=>ar(i).flatMap(({key:n,before:r})=>er(r?.inventory).map(o=>[`${i.root.cluster} ${n} ${Dn(o)}`,{state:i,owner:i.owners.get(n),object:o}])));return{texts:s,states:e,targets:new Map(
t)}}var Tn=(s,{orphan:e})=>s&&(e?be.isOn(s.object):De(s.owner.object,s.object)?.certain),dt=(s,e)=>s!==void 0&&Tn(s,e)===!0!==e.undo,qs=(s,e,t,i)=>[...e.targets].flatMap(([n,r])=>!t.has(n)&&Tn(r,i)!==
Tn(s.targets.get(n),i)?r:[]);function Np(s,{texts:e},t,i){let n=new Map(e);for(let[r,o]of U(t,({file:a})=>a)){let a=s.files.get(r);if(a?.type!=="file"||!s.reader.has(a)||ht(a))continue;let l=e.get(r)??
Se(a).toString(),c=Nl(l,o,i);c!==l&&n.set(r,c)}return n}async function Op(s,e,{states:t},i){let n=e.reader.treeOfFiles(e.commit,new Map([...i].map(([o,a])=>[o,Buffer.from(a)]))),r=new Map([...e.files,
...n.files]);return(await rr(s,{...e,files:r},t.map(o=>o.start))).states}async function Ol(s,e,t,i,n){let r=t,o=f=>!dt(r.targets.get(f),n),a=f=>kt(r.targets.get(f),n.orphan),l=async f=>{let u=Np(e,r,f,
n.undo),h=Ap(u,r.texts)?r:Pn(u,await Op(s,e,t,u));return[...r.targets.keys()].every(y=>h.targets.has(y))?h:void 0};async function c(f,u){let h=f.filter(o).flatMap(g=>{let b=a(g)[u];return b?{key:g,placement:b}:
[]}),y=[...U(h,({placement:g})=>JSON.stringify(g)).values()],p=g=>c(g.flat().map(({key:b})=>b),u),d=await l(y.map(([{placement:g}])=>g)),w=y.filter(g=>!d||g.some(({key:b})=>dt(d.targets.get(b),n)));w.
length!==0&&(w.length<y.length?(await p(w),w.flat().some(({key:g})=>o(g))||await p(y)):d&&qs(r,d,i,n).length===0?r=d:y.length>1&&(await p(y.slice(0,y.length>>1)),await p(y.slice(y.length>>1))))}let m=()=>[
...i].filter(o);for(let f=0;m().some(u=>a(u).length>f);f++)await c(m(),f);for(let f of i){if(!o(f))continue;let u=a(f),h;for(let y of[...u.map(p=>[p]),...n.undo?[u]:[]]){let p=await l(y);if(!p||!dt(p.
targets.get(f),n))continue;let d=qs(r,p,i,n).length;if((!h||d<h.others)&&(h={trial:p,others:d}),d===0)break}r=h?.trial??r}return r}import{accessSync as Ep,constants as qp,lstatSync as Lp,readFileSync as El,truncateSync as Tp,writeFileSync as Pp}from"node:fs";import{join as Cp}from"node:path";var Cn=s=>s.replaceAll(`\r
`,`
`);function ql(s,e){Pp(s,e,{flag:"r+"}),Tp(s,Buffer.byteLength(e))}function Ll(s,e){let t=e.map(({file:i,before:n,after:r})=>{let o=Cp(s,i),a=Lp(o,{throwIfNoEntry:!1})?.isFile()?El(o,"utf8"):"";if(Cn(
a)!==Cn(n))throw new H(`${i} has edits that Git does not show, so nothing was written. Commit or undo them, and run this again.`);let l=a.includes(`\r
`)?`\r
`:`
`;return{path:o,present:a,text:a===n?r:Cn(r).replaceAll(`
`,l)}});try{for(let{path:i}of t)Ep(i,qp.W_OK);for(let{path:i,text:n}of t)ql(i,n)}catch(i){for(let{path:n,present:r}of t)El(n,"utf8")!==r&&ql(n,r);throw new H(`Nothing was written: ${Gn(i)}`)}}function Ip({patterns:s,irreplaceable:e,orphan:t,write:i,undo:n,as:r}){let o=s.find(c=>!c.includes("/")),l=[[s.length===0&&!e,"Name the objects to protect, as Kind/namespace/name, or use --irreplaceab\
le."],[o!==void 0,`"${o}" is no pattern. Write Kind/namespace/name or Kind/name, with * for any part.`],[r&&!Bs.includes(r),`--as takes ${Bs.join(", ")}.`],[r&&(!e||i||n),"--as needs --irreplaceable, \
and prints a rule, so it takes no --write or --undo."],[t&&e,"--orphan is for Kustomizations that you name, so it takes no --irreplaceable."]].find(([c])=>c);if(l)throw new H(l[1])}var Ls=({state:s,owner:e,
object:t})=>zn({...Bn(t),cluster:Hn(s.root.cluster,e.target)});function Mp({targets:s,states:e},{policy:t},i){let{patterns:n,cluster:r,irreplaceable:o,orphan:a}=i;if(r&&![...s.values()].some(u=>Ms(r,Ls(
u).cluster)))throw new H(`--cluster ${r} matches none of ${ye(e.map(({root:u})=>u.cluster),20)}.`);let l=new Map(e.map(u=>[u,lr(u,t)])),c=[...s].map(([u,h])=>({key:u,target:h,subject:Ls(h)})).filter(({
subject:u})=>(!r||Ms(r,u.cluster))&&(!a||jn(u))),m=n.flatMap(u=>{let h=c.filter(({subject:d})=>Qn(u,d.cluster,d));if(h.length>0)return h;let y=Ds(e),p=y>0?` ${Cs(y,"owner")} could not be seen: audit s\
ays why.`:"";throw new H(`${u} matches no ${a?"Kustomization":"object"}. Run this on a branch that still has it.${p}`)}),f=({target:u,subject:h})=>{let y=l.get(u.state);return y.irreplaceable(u)!==void 0&&
!y.isFluxOwn(u)&&!_s(h)};return new Set([...m,...o?c.filter(f):[]].map(({key:u})=>u))}function $p(s,{orphan:e,undo:t}){let{state:i,owner:n,object:r}=s,o=i.tree.files.get(kt(s,e)[0]?.file??""),a=o&&ht(
o)&&`${o.path} ${ht(o)}, so edit it by hand`,l=t?void 0:nr(i,n,e?be:bt(n.object)),c=De(n.object,r),m=t?a||"its protection comes from an anchor, a patch or a chart that protect did not write":c&&!e?`${c.
reason} Annotate it in the cluster`:l?`${l.file}:${l.line} overrides it`:a||`no file of this repository reaches it through ${ge(n.object)}`;return we(`No edit takes effect on ${ge(r)} of ${i.root.cluster}\
: ${m}.`)}function _p({texts:s,states:e},t){let i=ye([...s.keys()]),n=oe(t.map(o=>(e.length>1?`${o.cluster}:`:"")+ge(o))),r=e.flatMap(({owners:o})=>[...o.values()]).filter(({inventory:o,job:a})=>!("ob\
jects"in o)&&a.inputs?.manifests.some(({path:l})=>s.has(l))).map(({object:o})=>we(ge(o)));return n.length>0?[`The edit to ${i} would also unprotect ${ye(n,20)}. Name those too, and then protect again \
the ones that you want to keep.`]:r.length>0?[`The edit to ${i} may also unprotect objects of ${ye(r)}, which could not be seen: audit says why.`]:[]}function Dp(s){let e=Ds(s);return["Flux's own obje\
cts are left out, since flux bootstrap writes their files anew. The check blocks their removal.",...e>0?[`${Cs(e,"owner")} could not be seen, and may hold more: audit says why.`]:[]]}async function Bp({
workspace:s},e){let t=oe(e.map(({state:i})=>i)).map(async i=>{let n=e.flatMap(o=>o.state===i?o.owner.key:[]),{held:r}=await or(s,i,[]);return n.flatMap(o=>[o,...r.owners.get(o)?.lineage??[]]).flatMap(
o=>r.owners.get(o)?.stall??[])});return oe((await Promise.all(t)).flat().map(({reason:i})=>we(`${i}. The protection may not arrive before that ends.`)))}function jp({targets:s},e){let t=new Set([...e].
flatMap(r=>s.get(r)??[]).map(({state:r,object:o})=>`${r.root.cluster} ${o.namespace}`)),i=[...s.values()].filter(r=>Kn(r.object)&&!_s(r.object)&&!De(r.owner.object,r.object)&&t.has(`${r.state.root.cluster}\
 ${r.object.name}`)),n=oe(i.map(({object:r})=>ge(r)));return n.length>0?[`Removing ${ye(n)} would still take what is in it. Protect that too, if it is to leave Git.`]:[]}async function Rp(s,e){let[t,i]=await cr(
s,void 0);Ip(e);let n=await fr(s,t,i),{tree:r,workspace:o,states:a}=n,l={orphan:e.orphan===!0,undo:e.undo===!0},c=Pn(new Map,a),m=Mp(c,n,e),f=[...m].map(b=>Ls(c.targets.get(b))),u={schemaVersion:1,verdict:"\
pass",undo:l.undo,matches:f,others:[],failures:[],files:[],diff:"",written:!1,notes:[]};if(e.as&&f.length===0)throw new H("No cluster has an irreplaceable object, so there is no rule to print.");if(e.
as)return{...u,rule:wr(e.as,f)};let h=await Ol(o,r,c,m,l),y=[...m].flatMap(b=>dt(h.targets.get(b),l)?[]:$p(c.targets.get(b),l)),p=qs(c,h,m,l).map(Ls);if(l.undo&&y.push(..._p(h,p)),y.length>0)return{...u,
verdict:"block",failures:y};let d=[...h.texts].map(([b,v])=>({file:b,before:Se(r.files.get(b)).toString(),after:v}));e.write&&Ll(t.workTree??s.directory,d);let w=d.map(vr),g=d.flatMap(({file:b},v)=>w[v]===
void 0?`The edit to ${b} is not shown, as its diff would hold a Secret's value. --write makes it.`:[]);return{...u,others:p,files:d.map(({file:b})=>b),diff:w.join(""),written:e.write===!0&&d.length>0,
notes:[...g,...l.undo?[]:await Bp(n,[...m].flatMap(b=>c.targets.get(b)??[])),...e.irreplaceable?Dp(a):[],...l.undo||l.orphan?[]:jp(h,m)]}}var Oy=async(...s)=>wt(await Rp(...s));export{Pn as a,dt as b,qs as c,Ol as d,Ls as e,$p as f,Oy as g};
