import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{B as nt,C as ve,D as _e,F as tt,G as rt,w as et}from"./chunk-FMXURVKE.js";import{a as fn}from"./chunk-INQLFRE5.js";import{b as Me,d as Hr}from"./chunk-JPPC3ULB.js";var qe=Me((Ci,at)=>{"use strict";var lt="[^\\\\/]",Ur="(?=.)",st="[^/]",mn="(?:\\/|$)",ct="(?:^|\\/)",gn=`\\.{1,2}${mn}`,Gr="(?!\\.)",Yr=`(?!${ct}${gn})`,Wr=`(?!\\.{0,1}${mn})`,Vr=`(?!${gn})`,Qr="[^.\\\
/]",Xr=`${st}*?`,zr="/",ut={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:Ur,QMARK:st,END_ANCHOR:mn,DOTS_SLASH:gn,NO_DOT:Gr,NO_DOTS:Yr,NO_DOT_SLASH:Wr,NO_DOTS_SLASH:Vr,
QMARK_NO_DOT:Qr,STAR:Xr,START_ANCHOR:ct,SEP:zr},Zr={...ut,SLASH_LITERAL:"[\\\\/]",QMARK:lt,STAR:`${lt}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},Jr={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};at.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:Jr,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(t){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${t.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(t){return t===!0?Zr:ut}}});var Ke=Me(me=>{"use strict";var{REGEX_BACKSLASH:eo,REGEX_REMOVE_BACKSLASH:no,REGEX_SPECIAL_CHARS:to,REGEX_SPECIAL_CHARS_GLOBAL:ro}=qe();me.isObject=t=>t!==null&&typeof t=="object"&&!Array.isArray(t);me.
hasRegexChars=t=>to.test(t);me.isRegexChar=t=>t.length===1&&me.hasRegexChars(t);me.escapeRegex=t=>t.replace(ro,"\\$1");me.toPosixSlashes=t=>t.replace(eo,"/");me.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let t=navigator.platform.toLowerCase();return t==="win32"||t==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};me.removeBackslashes=t=>t.replace(
no,o=>o==="\\"?"":o);me.escapeLast=(t,o,r)=>{let m=t.lastIndexOf(o,r);return m===-1?t:t[m-1]==="\\"?me.escapeLast(t,o,m-1):`${t.slice(0,m)}\\${t.slice(m)}`};me.removePrefix=(t,o={})=>{let r=t;return r.
startsWith("./")&&(r=r.slice(2),o.prefix="./"),r};me.wrapOutput=(t,o={},r={})=>{let m=r.contains?"":"^",l=r.contains?"":"$",d=`${m}(?:${t})${l}`;return o.negated===!0&&(d=`(?:^(?!${d}).*$)`),d};me.basename=
(t,{windows:o}={})=>{let r=t.split(o?/[\\/]/:"/"),m=r[r.length-1];return m===""?r[r.length-2]:m}});var At=Me((_i,yt)=>{"use strict";var pt=Ke(),{CHAR_ASTERISK:yn,CHAR_AT:oo,CHAR_BACKWARD_SLASH:Pe,CHAR_COMMA:io,CHAR_DOT:An,CHAR_EXCLAMATION_MARK:bn,CHAR_FORWARD_SLASH:gt,CHAR_LEFT_CURLY_BRACE:xn,CHAR_LEFT_PARENTHESES:Ze,
CHAR_LEFT_SQUARE_BRACKET:lo,CHAR_PLUS:so,CHAR_QUESTION_MARK:ft,CHAR_RIGHT_CURLY_BRACE:co,CHAR_RIGHT_PARENTHESES:dt,CHAR_RIGHT_SQUARE_BRACKET:uo}=qe(),ht=t=>t===gt||t===Pe,mt=t=>{t.isPrefix!==!0&&(t.depth=
t.isGlobstar?1/0:1)},ao=(t,o)=>{let r=o||{},m=t.length-1,l=r.parts===!0||r.tokens===!0||r.scanToEnd===!0,d=[],u=[],c=[],x=t,a=-1,h=0,R=0,L=!1,H=!1,F=!1,$=!1,se=!1,ce=!1,U=!1,ue=!1,ie=!1,z=!1,G=0,te,N,
D={value:"",depth:0,isGlob:!1},b=()=>a>=m,re=()=>x.charCodeAt(a+1),ee=()=>(te=N,x.charCodeAt(++a));for(;a<m;){N=ee();let q;if(N===Pe){U=D.backslashes=!0,N=ee(),N===xn&&(ce=!0);continue}if(ce===!0||N===
xn){for(G++;b()!==!0&&(N=ee());){if(N===Pe){U=D.backslashes=!0,ee();continue}if(N===xn){G++;continue}if(ce!==!0&&N===An&&(N=ee())===An){if(L=D.isBrace=!0,F=D.isGlob=!0,z=!0,l===!0)continue;break}if(ce!==
!0&&N===io){if(L=D.isBrace=!0,F=D.isGlob=!0,z=!0,l===!0)continue;break}if(N===co&&(G--,G===0)){ce=!1,L=D.isBrace=!0,z=!0;break}}if(l===!0)continue;break}if(N===gt){if(d.push(a),u.push(D),D={value:"",depth:0,
isGlob:!1},z===!0)continue;if(te===An&&a===h+1){h+=2;continue}R=a+1;continue}if(r.noext!==!0&&(N===so||N===oo||N===yn||N===ft||N===bn)===!0&&re()===Ze){if(F=D.isGlob=!0,$=D.isExtglob=!0,z=!0,N===bn&&a===
h&&(ie=!0),l===!0){let le=0;for(;b()!==!0&&(N=ee());){if(N===Pe){U=D.backslashes=!0,ee();continue}if(N===Ze){le++;continue}if(N===dt&&--le===0){z=!0;break}}continue}break}if(N===yn){if(te===yn&&(se=D.
isGlobstar=!0),F=D.isGlob=!0,z=!0,l===!0)continue;break}if(N===ft){if(F=D.isGlob=!0,z=!0,l===!0)continue;break}if(N===lo){for(;b()!==!0&&(q=ee());){if(q===Pe){U=D.backslashes=!0,ee();continue}if(q===uo){
H=D.isBracket=!0,F=D.isGlob=!0,z=!0;break}}if(l===!0)continue;break}if(r.nonegate!==!0&&N===bn&&a===h){ue=D.negated=!0,h++;continue}if(r.noparen!==!0&&N===Ze){if(F=D.isGlob=!0,l===!0){let w=1;for(;b()!==
!0&&(N=ee());){if(N===Pe){U=D.backslashes=!0,ee();continue}if(N===Ze){w++;continue}if(N===dt&&--w===0){z=!0;break}}continue}break}if(F===!0){if(z=!0,l===!0)continue;break}}r.noext===!0&&($=!1,F=!1);let Z=x,
g="",A="";h>0&&(g=x.slice(0,h),x=x.slice(h),R-=h),Z&&F===!0&&R>0?(Z=x.slice(0,R),A=x.slice(R)):F===!0?(Z="",A=x):Z=x,Z&&Z!==""&&Z!=="/"&&Z!==x&&ht(Z.charCodeAt(Z.length-1))&&(Z=Z.slice(0,-1)),r.unescape===
!0&&(A&&(A=pt.removeBackslashes(A)),Z&&U===!0&&(Z=pt.removeBackslashes(Z)));let pe={prefix:g,input:t,start:h,base:Z,glob:A,isBrace:L,isBracket:H,isGlob:F,isExtglob:$,isGlobstar:se,negated:ue,negatedExtglob:ie};
if(r.tokens===!0&&(pe.maxDepth=0,ht(N)||u.push(D),pe.tokens=u),r.parts===!0||r.tokens===!0){let q;for(let Y=0;Y<d.length;Y++){let Ce=q!==void 0?q+1:h,Ee=d[Y],ge=t.slice(Ce,Ee);r.tokens&&(Y===0&&h!==0?
(u[Y].isPrefix=!0,u[Y].value=g):u[Y].value=ge,mt(u[Y]),pe.maxDepth+=u[Y].depth),Ee>=h&&(c.push(ge),q=Ee)}let w=q!==void 0?q+1:h,le=t.slice(w);c.push(le),r.tokens&&q&&q+1<t.length&&(u[u.length-1].value=
le,mt(u[u.length-1]),pe.maxDepth+=u[u.length-1].depth),pe.slashes=d,pe.parts=c}return pe};yt.exports=ao});var Rt=Me((ki,St)=>{"use strict";var Ue=qe(),xe=Ke(),{MAX_LENGTH:Je,POSIX_REGEX_SOURCE:po,REGEX_NON_SPECIAL_CHARS:fo,REGEX_SPECIAL_CHARS_BACKREF:ho,REPLACEMENTS:bt}=Ue,mo=(t,o)=>{if(typeof o.expandRange==
"function")return o.expandRange(...t,o);t.sort();let r=`[${t.join("-")}]`;try{new RegExp(r)}catch{return t.map(l=>xe.escapeRegex(l)).join("..")}return r},$e=(t,o)=>`Missing ${t}: "${o}" - use "\\\\${o}\
" to match literal characters`,xt=t=>{let o=[],r=0,m=0,l=0,d="",u=!1;for(let c of t){if(u===!0){d+=c,u=!1;continue}if(c==="\\"){d+=c,u=!0;continue}if(c==='"'){l=l===1?0:1,d+=c;continue}if(l===0){if(c===
"[")r++;else if(c==="]"&&r>0)r--;else if(r===0){if(c==="(")m++;else if(c===")"&&m>0)m--;else if(c==="|"&&m===0){o.push(d),d="";continue}}}d+=c}return o.push(d),o},go=t=>{let o=!1;for(let r of t){if(o===
!0){o=!1;continue}if(r==="\\"){o=!0;continue}if(/[?*+@!()[\]{}]/.test(r))return!1}return!0},Rn=t=>{let o=t.trim(),r=!0;for(;r===!0;)r=!1,/^@\([^\\()[\]{}|]+\)$/.test(o)&&(o=o.slice(2,-1),r=!0);if(go(o))
return o.replace(/\\(.)/g,"$1")},yo=t=>{let o=t.map(Rn).filter(Boolean);for(let r=0;r<o.length;r++)for(let m=r+1;m<o.length;m++){let l=o[r],d=o[m],u=l[0];if(!(!u||l!==u.repeat(l.length)||d!==u.repeat(
d.length))&&(l===d||l.startsWith(d)||d.startsWith(l)))return!0}return!1},Sn=(t,o=!0)=>{if(t[0]!=="+"&&t[0]!=="*"||t[1]!=="(")return;let r=0,m=0,l=0,d=!1;for(let u=1;u<t.length;u++){let c=t[u];if(d===!0){
d=!1;continue}if(c==="\\"){d=!0;continue}if(c==='"'){l=l===1?0:1;continue}if(l!==1){if(c==="["){r++;continue}if(c==="]"&&r>0){r--;continue}if(!(r>0)){if(c==="("){m++;continue}if(c===")"&&(m--,m===0))return o===
!0&&u!==t.length-1?void 0:{type:t[0],body:t.slice(2,u),end:u}}}}},Ao=t=>`${t.length===1?xe.escapeRegex(t[0]):`[${t.map(r=>xe.escapeRegex(r)).join("")}]`}*`,bo=t=>{let o=0,r=[];for(;o<t.length;){let m=Sn(
t.slice(o),!1);if(!m||m.type!=="*")return;let l=xt(m.body).map(u=>u.trim());if(l.length!==1)return;let d=Rn(l[0]);if(!d||d.length!==1)return;r.push(d),o+=m.end+1}if(!(r.length<1))return r},xo=t=>{let o=0,
r=t.trim(),m=Sn(r);for(;m;)o++,r=m.body.trim(),m=Sn(r);return o},So=(t,o)=>{if(o.maxExtglobRecursion===!1)return{risky:!1};let r=typeof o.maxExtglobRecursion=="number"?o.maxExtglobRecursion:Ue.DEFAULT_MAX_EXTGLOB_RECURSION,
m=xt(t).map(c=>c.trim());if(m.length>1&&(m.some(c=>c==="")||m.some(c=>/^[*?]+$/.test(c))||yo(m)))return{risky:!0};let l=[],d=!1,u=!0;for(let c of m){let x=bo(c);if(x){d=!0,l.push(...x);continue}let a=Rn(
c);if(a&&a.length===1){l.push(a);continue}if(u=!1,xo(c)>r)return{risky:!0}}return d?u?{risky:!0,safeOutput:Ao([...new Set(l)])}:{risky:!0}:{risky:!1}},Cn=(t,o)=>{if(typeof t!="string")throw new TypeError(
"Expected a string");t=bt[t]||t;let r={...o},m=typeof r.maxLength=="number"?Math.min(Je,r.maxLength):Je,l=t.length;if(l>m)throw new SyntaxError(`Input length: ${l}, exceeds maximum allowed length: ${m}`);
let d={type:"bos",value:"",output:r.prepend||""},u=[d],c=r.capture?"":"?:",x=Ue.globChars(r.windows),a=Ue.extglobChars(x),{DOT_LITERAL:h,PLUS_LITERAL:R,SLASH_LITERAL:L,ONE_CHAR:H,DOTS_SLASH:F,NO_DOT:$,
NO_DOT_SLASH:se,NO_DOTS_SLASH:ce,QMARK:U,QMARK_NO_DOT:ue,STAR:ie,START_ANCHOR:z}=x,G=k=>`(${c}(?:(?!${z}${k.dot?F:h}).)*?)`,te=r.dot?"":$,N=r.dot?U:ue,D=r.bash===!0?G(r):ie;r.capture&&(D=`(${D})`),typeof r.
noext=="boolean"&&(r.noextglob=r.noext);let b={input:t,index:-1,start:0,dot:r.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:u};
t=xe.removePrefix(t,b),l=t.length;let re=[],ee=[],Z=[],g=d,A,pe=()=>b.index===l-1,q=b.peek=(k=1)=>t[b.index+k],w=b.advance=()=>t[++b.index]||"",le=()=>t.slice(b.index+1),Y=(k="",V=0)=>{b.consumed+=k,b.
index+=V},Ce=k=>{b.output+=k.output!=null?k.output:k.value,Y(k.value)},Ee=()=>{let k=1;for(;q()==="!"&&(q(2)!=="("||q(3)==="?");)w(),b.start++,k++;return k%2===0?!1:(b.negated=!0,b.start++,!0)},ge=k=>{
b[k]++,Z.push(k)},ye=k=>{b[k]--,Z.pop()},M=k=>{if(g.type==="globstar"){let V=b.braces>0&&(k.type==="comma"||k.type==="brace"),O=k.extglob===!0||re.length&&(k.type==="pipe"||k.type==="paren");k.type!==
"slash"&&k.type!=="paren"&&!V&&!O&&(b.output=b.output.slice(0,-g.output.length),g.type="star",g.value="*",g.output=D,b.output+=g.output)}if(re.length&&k.type!=="paren"&&(re[re.length-1].inner+=k.value),
(k.value||k.output)&&Ce(k),g&&g.type==="text"&&k.type==="text"){g.output=(g.output||g.value)+k.value,g.value+=k.value;return}k.prev=g,u.push(k),g=k},Ae=(k,V)=>{let O={...a[V],conditions:1,inner:""};O.
prev=g,O.parens=b.parens,O.output=b.output,O.startIndex=b.index,O.tokensIndex=u.length;let I=(r.capture?"(":"")+O.open;ge("parens"),M({type:k,value:V,output:b.output?"":H}),M({type:"paren",extglob:!0,
value:w(),output:I}),re.push(O)},be=k=>{let V=t.slice(k.startIndex,b.index+1),O=t.slice(k.startIndex+2,b.index),I=So(O,r);if((k.type==="plus"||k.type==="star")&&I.risky){let j=I.safeOutput?(k.output?"":
H)+(r.capture?`(${I.safeOutput})`:I.safeOutput):void 0,ae=u[k.tokensIndex];ae.type="text",ae.value=V,ae.output=j||xe.escapeRegex(V);for(let Se=k.tokensIndex+1;Se<u.length;Se++)u[Se].value="",u[Se].output=
"",delete u[Se].suffix;b.output=k.output+ae.output,b.backtrack=!0,M({type:"paren",extglob:!0,value:A,output:""}),ye("parens");return}let W=k.close+(r.capture?")":""),P;if(k.type==="negate"){let j=D;if(k.
inner&&k.inner.length>1&&k.inner.includes("/")&&(j=G(r)),(j!==D||pe()||/^\)+$/.test(le()))&&(W=k.close=`)$))${j}`),k.inner.includes("*")&&(P=le())&&/^\.[^\\/.]+$/.test(P)){let ae=Cn(P,{...o,fastpaths:!1}).
output;W=k.close=`)${ae})${j})`}k.prev.type==="bos"&&(b.negatedExtglob=!0)}M({type:"paren",extglob:!0,value:A,output:W}),ye("parens")};if(r.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(t)){let k=!1,V=t.
replace(ho,(O,I,W,P,j,ae)=>P==="\\"?(k=!0,O):P==="?"?I?I+P+(j?U.repeat(j.length):""):ae===0?N+(j?U.repeat(j.length):""):U.repeat(W.length):P==="."?h.repeat(W.length):P==="*"?I?I+P+(j?D:""):D:I?O:`\\${O}`);
return k===!0&&(r.unescape===!0?V=V.replace(/\\/g,""):V=V.replace(/\\+/g,O=>O.length%2===0?"\\\\":O?"\\":"")),V===t&&r.contains===!0?(b.output=t,b):(b.output=xe.wrapOutput(V,b,o),b)}for(;!pe();){if(A=
w(),A==="\0")continue;if(A==="\\"){let O=q();if(O==="/"&&r.bash!==!0||O==="."||O===";")continue;if(!O){A+="\\",M({type:"text",value:A});continue}let I=/^\\+/.exec(le()),W=0;if(I&&I[0].length>2&&(W=I[0].
length,b.index+=W,W%2!==0&&(A+="\\")),r.unescape===!0?A=w():A+=w(),b.brackets===0){M({type:"text",value:A});continue}}if(b.brackets>0&&(A!=="]"||g.value==="["||g.value==="[^")){if(r.posix!==!1&&A===":"){
let O=g.value.slice(1);if(O.includes("[")&&(g.posix=!0,O.includes(":"))){let I=g.value.lastIndexOf("["),W=g.value.slice(0,I),P=g.value.slice(I+2),j=po[P];if(j){g.value=W+j,b.backtrack=!0,w(),!d.output&&
u.indexOf(g)===1&&(d.output=H);continue}}}(A==="["&&q()!==":"||A==="-"&&q()==="]")&&(A=`\\${A}`),A==="]"&&(g.value==="["||g.value==="[^")&&(A=`\\${A}`),r.posix===!0&&A==="!"&&g.value==="["&&(A="^"),g.
value+=A,Ce({value:A});continue}if(b.quotes===1&&A!=='"'){A=xe.escapeRegex(A),g.value+=A,Ce({value:A});continue}if(A==='"'){b.quotes=b.quotes===1?0:1,r.keepQuotes===!0&&M({type:"text",value:A});continue}
if(A==="("){ge("parens"),M({type:"paren",value:A});continue}if(A===")"){if(b.parens===0&&r.strictBrackets===!0)throw new SyntaxError($e("opening","("));let O=re[re.length-1];if(O&&b.parens===O.parens+
1){be(re.pop());continue}M({type:"paren",value:A,output:b.parens?")":"\\)"}),ye("parens");continue}if(A==="["){if(r.nobracket===!0||!le().includes("]")){if(r.nobracket!==!0&&r.strictBrackets===!0)throw new SyntaxError(
$e("closing","]"));A=`\\${A}`}else ge("brackets");M({type:"bracket",value:A});continue}if(A==="]"){if(r.nobracket===!0||g&&g.type==="bracket"&&g.value.length===1){M({type:"text",value:A,output:`\\${A}`});
continue}if(b.brackets===0){if(r.strictBrackets===!0)throw new SyntaxError($e("opening","["));M({type:"text",value:A,output:`\\${A}`});continue}ye("brackets");let O=g.value.slice(1);if(g.posix!==!0&&O[0]===
"^"&&!O.includes("/")&&(A=`/${A}`),g.value+=A,Ce({value:A}),r.literalBrackets===!1||xe.hasRegexChars(O))continue;let I=xe.escapeRegex(g.value);if(b.output=b.output.slice(0,-g.value.length),r.literalBrackets===
!0){b.output+=I,g.value=I;continue}g.value=`(${c}${I}|${g.value})`,b.output+=g.value;continue}if(A==="{"&&r.nobrace!==!0){ge("braces");let O={type:"brace",value:A,output:"(",outputIndex:b.output.length,
tokensIndex:b.tokens.length};ee.push(O),M(O);continue}if(A==="}"){let O=ee[ee.length-1];if(r.nobrace===!0||!O){M({type:"text",value:A,output:A});continue}let I=")";if(O.dots===!0){let W=u.slice(),P=[];
for(let j=W.length-1;j>=0&&(u.pop(),W[j].type!=="brace");j--)W[j].type!=="dots"&&P.unshift(W[j].value);I=mo(P,r),b.backtrack=!0}if(O.comma!==!0&&O.dots!==!0){let W=b.output.slice(0,O.outputIndex),P=b.
tokens.slice(O.tokensIndex);O.value=O.output="\\{",A=I="\\}",b.output=W;for(let j of P)b.output+=j.output||j.value}M({type:"brace",value:A,output:I}),ye("braces"),ee.pop();continue}if(A==="|"){re.length>
0&&re[re.length-1].conditions++,M({type:"text",value:A});continue}if(A===","){let O=A,I=ee[ee.length-1];I&&Z[Z.length-1]==="braces"&&(I.comma=!0,O="|"),M({type:"comma",value:A,output:O});continue}if(A===
"/"){if(g.type==="dot"&&b.index===b.start+1){b.start=b.index+1,b.consumed="",b.output="",u.pop(),g=d;continue}M({type:"slash",value:A,output:L});continue}if(A==="."){if(b.braces>0&&g.type==="dot"){g.value===
"."&&(g.output=h);let O=ee[ee.length-1];g.type="dots",g.output+=A,g.value+=A,O.dots=!0;continue}if(b.braces+b.parens===0&&g.type!=="bos"&&g.type!=="slash"){M({type:"text",value:A,output:h});continue}M(
{type:"dot",value:A,output:h});continue}if(A==="?"){if(!(g&&g.value==="(")&&r.noextglob!==!0&&q()==="("&&q(2)!=="?"){Ae("qmark",A);continue}if(g&&g.type==="paren"){let I=q(),W=A;(g.value==="("&&!/[!=<:]/.
test(I)||I==="<"&&!/<([!=]|\w+>)/.test(le()))&&(W=`\\${A}`),M({type:"text",value:A,output:W});continue}if(r.dot!==!0&&(g.type==="slash"||g.type==="bos")){M({type:"qmark",value:A,output:ue});continue}M(
{type:"qmark",value:A,output:U});continue}if(A==="!"){if(r.noextglob!==!0&&q()==="("&&(q(2)!=="?"||!/[!=<:]/.test(q(3)))){Ae("negate",A);continue}if(r.nonegate!==!0&&b.index===0){Ee();continue}}if(A===
"+"){if(r.noextglob!==!0&&q()==="("&&q(2)!=="?"){Ae("plus",A);continue}if(g&&g.value==="("||r.regex===!1){M({type:"plus",value:A,output:R});continue}if(g&&(g.type==="bracket"||g.type==="paren"||g.type===
"brace")||b.parens>0){M({type:"plus",value:A});continue}M({type:"plus",value:R});continue}if(A==="@"){if(r.noextglob!==!0&&q()==="("&&q(2)!=="?"){M({type:"at",extglob:!0,value:A,output:""});continue}M(
{type:"text",value:A});continue}if(A!=="*"){(A==="$"||A==="^")&&(A=`\\${A}`);let O=fo.exec(le());O&&(A+=O[0],b.index+=O[0].length),M({type:"text",value:A});continue}if(g&&(g.type==="globstar"||g.star===
!0)){g.type="star",g.star=!0,g.value+=A,g.output=D,b.backtrack=!0,b.globstar=!0,Y(A);continue}let k=le();if(r.noextglob!==!0&&/^\([^?]/.test(k)){Ae("star",A);continue}if(g.type==="star"){if(r.noglobstar===
!0){Y(A);continue}let O=g.prev,I=O.prev,W=O.type==="slash"||O.type==="bos",P=I&&(I.type==="star"||I.type==="globstar");if(r.bash===!0&&(!W||k[0]&&k[0]!=="/")){M({type:"star",value:A,output:""});continue}
let j=b.braces>0&&(O.type==="comma"||O.type==="brace"),ae=re.length&&(O.type==="pipe"||O.type==="paren");if(!W&&O.type!=="paren"&&!j&&!ae){M({type:"star",value:A,output:""});continue}for(;k.slice(0,3)===
"/**";){let de=t[b.index+4];if(de&&de!=="/")break;k=k.slice(3),Y("/**",3)}let Se=pe()||b.parens>0&&k===")".repeat(b.parens)&&!re.some(de=>de.type==="negate");if(O.type==="bos"&&pe()){g.type="globstar",
g.value+=A,g.output=G(r),b.output=g.output,b.globstar=!0,Y(A);continue}if(O.type==="slash"&&O.prev.type!=="bos"&&!P&&Se){b.output=b.output.slice(0,-(O.output+g.output).length),O.output=`(?:${O.output}`,
g.type="globstar",g.output=G(r)+(r.strictSlashes?")":"|$)"),g.value+=A,b.globstar=!0,b.output+=O.output+g.output,Y(A);continue}if(O.type==="slash"&&O.prev.type!=="bos"&&k[0]==="/"){let de=k[1]!==void 0?
"|$":"";b.output=b.output.slice(0,-(O.output+g.output).length),O.output=`(?:${O.output}`,g.type="globstar",g.output=`${G(r)}${L}|${L}${de})`,g.value+=A,b.output+=O.output+g.output,b.globstar=!0,Y(A+w()),
M({type:"slash",value:"/",output:""});continue}if(O.type==="bos"&&k[0]==="/"){g.type="globstar",g.value+=A,g.output=`(?:^|${L}|${G(r)}${L})`,b.output=g.output,b.globstar=!0,Y(A+w()),M({type:"slash",value:"\
/",output:""});continue}b.output=b.output.slice(0,-g.output.length),g.type="globstar",g.output=G(r),g.value+=A,b.output+=g.output,b.globstar=!0,Y(A);continue}let V={type:"star",value:A,output:D};if(r.
bash===!0){V.output=".*?",(g.type==="bos"||g.type==="slash")&&(V.output=te+V.output),M(V);continue}if(g&&(g.type==="bracket"||g.type==="paren")&&r.regex===!0){V.output=A,M(V);continue}(b.index===b.start||
g.type==="slash"||g.type==="dot")&&(g.type==="dot"?(b.output+=se,g.output+=se):r.dot===!0?(b.output+=ce,g.output+=ce):(b.output+=te,g.output+=te),q()!=="*"&&(b.output+=H,g.output+=H)),M(V)}for(;b.brackets>
0;){if(r.strictBrackets===!0)throw new SyntaxError($e("closing","]"));b.output=xe.escapeLast(b.output,"["),ye("brackets")}for(;b.parens>0;){if(r.strictBrackets===!0)throw new SyntaxError($e("closing",
")"));b.output=xe.escapeLast(b.output,"("),ye("parens")}for(;b.braces>0;){if(r.strictBrackets===!0)throw new SyntaxError($e("closing","}"));b.output=xe.escapeLast(b.output,"{"),ye("braces")}if(r.strictSlashes!==
!0&&(g.type==="star"||g.type==="bracket")&&M({type:"maybe_slash",value:"",output:`${L}?`}),b.backtrack===!0){b.output="";for(let k of b.tokens)b.output+=k.output!=null?k.output:k.value,k.suffix&&(b.output+=
k.suffix)}return b};Cn.fastpaths=(t,o)=>{let r={...o},m=typeof r.maxLength=="number"?Math.min(Je,r.maxLength):Je,l=t.length;if(l>m)throw new SyntaxError(`Input length: ${l}, exceeds maximum allowed le\
ngth: ${m}`);t=bt[t]||t;let{DOT_LITERAL:d,SLASH_LITERAL:u,ONE_CHAR:c,DOTS_SLASH:x,NO_DOT:a,NO_DOTS:h,NO_DOTS_SLASH:R,STAR:L,START_ANCHOR:H}=Ue.globChars(r.windows),F=r.dot?h:a,$=r.dot?R:a,se=r.capture?
"":"?:",ce={negated:!1,prefix:""},U=r.bash===!0?".*?":L;r.capture&&(U=`(${U})`);let ue=te=>te.noglobstar===!0?U:`(${se}(?:(?!${H}${te.dot?x:d}).)*?)`,ie=te=>{switch(te){case"*":return`${F}${c}${U}`;case"\
.*":return`${d}${c}${U}`;case"*.*":return`${F}${U}${d}${c}${U}`;case"*/*":return`${F}${U}${u}${c}${$}${U}`;case"**":return F+ue(r);case"**/*":return`(?:${F}${ue(r)}${u})?${$}${c}${U}`;case"**/*.*":return`\
(?:${F}${ue(r)}${u})?${$}${U}${d}${c}${U}`;case"**/.*":return`(?:${F}${ue(r)}${u})?${d}${c}${U}`;default:{let N=/^(.*?)\.(\w+)$/.exec(te);if(!N)return;let D=ie(N[1]);return D?D+d+N[2]:void 0}}},z=xe.removePrefix(
t,ce),G=ie(z);return G&&r.strictSlashes!==!0&&(G+=`${u}?`),G};St.exports=Cn});var _t=Me((Oi,Et)=>{"use strict";var Ro=At(),En=Rt(),Ct=Ke(),Co=qe(),Eo=t=>t&&typeof t=="object"&&!Array.isArray(t),oe=(t,o,r=!1)=>{if(Array.isArray(t)){let h=t.map(L=>oe(L,o,r));return L=>{for(let H of h){
let F=H(L);if(F)return F}return!1}}let m=Eo(t)&&t.tokens&&t.input;if(t===""||typeof t!="string"&&!m)throw new TypeError("Expected pattern to be a non-empty string");let l=o||{},d=l.windows,u=m?oe.compileRe(
t,o):oe.makeRe(t,o,!1,!0),c=u.state;delete u.state;let x=()=>!1;if(l.ignore){let h={...o,ignore:null,onMatch:null,onResult:null};x=oe(l.ignore,h,r)}let a=(h,R=!1)=>{let{isMatch:L,match:H,output:F}=oe.
test(h,u,o,{glob:t,posix:d}),$={glob:t,state:c,regex:u,posix:d,input:h,output:F,match:H,isMatch:L};return typeof l.onResult=="function"&&l.onResult($),L===!1?($.isMatch=!1,R?$:!1):x(h)?(typeof l.onIgnore==
"function"&&l.onIgnore($),$.isMatch=!1,R?$:!1):(typeof l.onMatch=="function"&&l.onMatch($),R?$:!0)};return r&&(a.state=c),a};oe.test=(t,o,r,{glob:m,posix:l}={})=>{if(typeof t!="string")throw new TypeError(
"Expected input to be a string");if(t==="")return{isMatch:!1,output:""};let d=r||{},u=d.format||(l?Ct.toPosixSlashes:null),c=t===m,x=c&&u?u(t):t;return c===!1&&(x=u?u(t):t,c=x===m),(c===!1||d.capture===
!0)&&(d.matchBase===!0||d.basename===!0?c=oe.matchBase(t,o,r,l):c=o.exec(x)),{isMatch:!!c,match:c,output:x}};oe.matchBase=(t,o,r,m=r&&r.windows)=>(o instanceof RegExp?o:oe.makeRe(o,r)).test(Ct.basename(
t,{windows:m}));oe.isMatch=(t,o,r)=>oe(o,r)(t);oe.parse=(t,o)=>Array.isArray(t)?t.map(r=>oe.parse(r,o)):En(t,{...o,fastpaths:!1});oe.scan=(t,o)=>Ro(t,o);oe.compileRe=(t,o,r=!1,m=!1)=>{if(r===!0)return t.
output;let l=o||{},d=l.contains?"":"^",u=l.contains?"":"$",c=`${d}(?:${t.output})${u}`;t&&t.negated===!0&&(c=`^(?!${c}).*$`);let x=oe.toRegex(c,o);return m===!0&&(x.state=t),x};oe.makeRe=(t,o={},r=!1,m=!1)=>{
if(!t||typeof t!="string")throw new TypeError("Expected a non-empty string");let l={negated:!1,fastpaths:!0};return o.fastpaths!==!1&&(t[0]==="."||t[0]==="*")&&(l.output=En.fastpaths(t,o)),l.output||(l=
En(t,o)),oe.compileRe(l,o,r,m)};oe.toRegex=(t,o)=>{try{let r=o||{};return new RegExp(t,r.flags||(r.nocase?"i":""))}catch(r){if(o&&o.debug===!0)throw r;return/$^/}};oe.constants=Co;Et.exports=oe});var wt=Me((Ti,Tt)=>{"use strict";var kt=_t(),_o=Ke();function Ot(t,o,r=!1){return o&&(o.windows===null||o.windows===void 0)&&(o={...o,windows:_o.isWindows()}),kt(t,o,r)}Object.assign(Ot,kt);Tt.exports=
Ot});function zo(t,o){let r=new Map;for(let m of t){let l=o(m),d=r.get(l);d?d.push(m):r.set(l,[m])}return r}function Te(t,o,r){return t.has(o)||t.set(o,r()),t.get(o)}function Zo(t){let o;return()=>(o??=t().
catch(r=>{throw o=void 0,r}),o)}var dn={fileBytes:33554432,outputBytes:134217728,chartBytes:20971520,sourceBytes:104857600,objectsPerCluster:6e5,nesting:32,expandedNodes:2e6,buildSeconds:120,pullSeconds:20,fetchSeconds:60,backlogSteps:100},
ei=t=>`${t/1048576} MiB`;var Pr="kustomize.toolkit.fluxcd.io",$r="helm.toolkit.fluxcd.io",ri="source.toolkit.fluxcd.io",oi="source.extensions.fluxcd.io",ot="fluxcd.controlplane.io",ii=t=>`${t.group}/${t.kind}/${t.namespace}/${t.
name}`,li=({group:t,kind:o,namespace:r,name:m})=>({group:t,kind:o,namespace:r,name:m}),He=({kind:t,namespace:o,name:r})=>[t,o,r].filter(Boolean).join("/"),Ie=(t,o)=>r=>r.kind===o&&r.group===t,Dr=Ie(Pr,
"Kustomization"),Br=Ie($r,"HelmRelease"),Fr=Ie(ot,"ResourceSet"),si=Ie(ot,"FluxInstance"),ci=Ie("","Namespace"),ui=Ie("","Secret"),ai=Ie("apiextensions.k8s.io","CustomResourceDefinition"),pi=t=>Dr(t)||
Br(t)||Fr(t),it=t=>tt(t.body,"spec"),jr=(t,o)=>_e(t.body,"metadata","annotations",o),hn=(t,o)=>_e(t.body,"metadata","labels",o),fi=(t,o,r)=>hn(t,o).toLowerCase()===r||jr(t,o).toLowerCase()===r;function qr(t){
let o=_e(t,"apiVersion");return{group:o.slice(0,Math.max(o.indexOf("/"),0)),kind:_e(t,"kind"),namespace:_e(t,"metadata","namespace"),name:_e(t,"metadata","name"),body:t}}function Kr(t){return t.filter(
nt).flatMap(o=>{let r=ve(o,"items");if(Array.isArray(r))return Kr(r);let m=qr(o);return m.kind&&m.name?[m]:[]})}var di=(t,o,r)=>({group:r,kind:_e(o,"kind"),namespace:_e(o,"namespace")||t.namespace,name:_e(
o,"name")});var gi=["deleted","at-risk","deferred","kept"],yi=["pruned","owner-removed","namespace-removed","definition-removed","recreated","uninstalled","upgraded"],Ai=["moved","shared","owner-renamed","old-spe\
c","from-chart","reinstalled","relocated"],bi=["forbidden","protected","emptied","unseen","scale-down","max-total","max-deletions","max-percentage","in-use","uninstalled","ineffective","cluster-remove\
d","left-running","protection-lifted","paused","resumed","dead-pattern","unknown-variable","unseen-change"],xi={clusters:[],removals:[],owners:[],concerns:[],errors:[],notes:[],additions:[],protections:[],
changedOwners:0},Si=(...t)=>({clusters:[...new Set(t.flatMap(o=>o.clusters??[]))],removals:t.flatMap(o=>o.removals??[]),owners:t.flatMap(o=>o.owners??[]),concerns:t.flatMap(o=>o.concerns??[]),errors:[
...new Set(t.flatMap(o=>o.errors??[]))],notes:[...new Set(t.flatMap(o=>o.notes??[]))],additions:t.flatMap(o=>o.additions??[]),protections:t.flatMap(o=>o.protections??[]),changedOwners:et(t,o=>o.changedOwners??
0)});var Lt=Hr(wt(),1);var ko={dot:!0,nocase:!0,nonegate:!0,noextglob:!0},Oo=1024,To=new Map;function we(t,o){return t===o?!0:!t||t.length>Oo?!1:Te(To,t,()=>(0,Lt.default)(t,ko))(o)}var Li={dot:!0,noglobstar:!0,nobrace:!0,noextglob:!0,
nonegate:!0};var en=(t,o)=>t==="*"||we(t.replace(/^\.\/(?=.)|\/$/g,""),o);function vt(t,o){let r=t.indexOf(":");return r>0&&en(t.slice(0,r),o)?[t,t.slice(r+1)]:[t]}function _n(t,o,r){let m=r.namespace?[He(r)]:[He(
r),`${r.kind}/~/${r.name}`];return vt(t,o).some(l=>m.some(d=>we(l,d)))}var Mi=t=>t.replace(/[\\*?[\]{}()|]/g,"\\$&"),Hi=(t,o,r)=>vt(t,o).some(m=>m.replace(/\\(.)/g,"$1").toLowerCase()===He(r).toLowerCase()),
kn=(t,o)=>typeof t=="string"?_n(t,o.cluster,o):Object.entries(t.labels).every(([r,m])=>o.labels?.[r]===m);function wo(t){return t&&t.__esModule&&Object.prototype.hasOwnProperty.call(t,"default")?t.default:t}var fe={},nn={},Le={},It;function Ge(){if(It)return Le;It=1;function t(u){return typeof u>"u"||u===
null}function o(u){return typeof u=="object"&&u!==null}function r(u){return Array.isArray(u)?u:t(u)?[]:[u]}function m(u,c){if(c){let x=Object.keys(c);for(let a=0,h=x.length;a<h;a+=1){let R=x[a];u[R]=c[R]}}
return u}function l(u,c){let x="";for(let a=0;a<c;a+=1)x+=u;return x}function d(u){return u===0&&Number.NEGATIVE_INFINITY===1/u}return Le.isNothing=t,Le.isObject=o,Le.toArray=r,Le.repeat=l,Le.isNegativeZero=
d,Le.extend=m,Le}var On,Nt;function Ye(){if(Nt)return On;Nt=1;function t(r,m){let l="",d=r.reason||"(unknown reason)";return r.mark?(r.mark.name&&(l+='in "'+r.mark.name+'" '),l+="("+(r.mark.line+1)+":"+
(r.mark.column+1)+")",!m&&r.mark.snippet&&(l+=`

`+r.mark.snippet),d+" "+l):d}function o(r,m){Error.call(this),this.name="YAMLException",this.reason=r,this.mark=m,this.message=t(this,!1),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):
this.stack=new Error().stack||""}return o.prototype=Object.create(Error.prototype),o.prototype.constructor=o,o.prototype.toString=function(m){return this.name+": "+t(this,m)},On=o,On}var Tn,Mt;function Lo(){
if(Mt)return Tn;Mt=1;let t=Ge();function o(l,d,u,c,x){let a="",h="",R=Math.floor(x/2)-1;return c-d>R&&(a=" ... ",d=c-R+a.length),u-c>R&&(h=" ...",u=c+R-h.length),{str:a+l.slice(d,u).replace(/\t/g,"\u2192")+
h,pos:c-d+a.length}}function r(l,d){return t.repeat(" ",d-l.length)+l}function m(l,d){if(d=Object.create(d||null),!l.buffer)return null;d.maxLength||(d.maxLength=79),typeof d.indent!="number"&&(d.indent=
1),typeof d.linesBefore!="number"&&(d.linesBefore=3),typeof d.linesAfter!="number"&&(d.linesAfter=2);let u=/\r?\n|\r|\0/g,c=[0],x=[],a,h=-1;for(;a=u.exec(l.buffer);)x.push(a.index),c.push(a.index+a[0].
length),l.position<=a.index&&h<0&&(h=c.length-2);h<0&&(h=c.length-1);let R="",L=Math.min(l.line+d.linesAfter,x.length).toString().length,H=d.maxLength-(d.indent+L+3);for(let $=1;$<=d.linesBefore&&!(h-
$<0);$++){let se=o(l.buffer,c[h-$],x[h-$],l.position-(c[h]-c[h-$]),H);R=t.repeat(" ",d.indent)+r((l.line-$+1).toString(),L)+" | "+se.str+`
`+R}let F=o(l.buffer,c[h],x[h],l.position,H);R+=t.repeat(" ",d.indent)+r((l.line+1).toString(),L)+" | "+F.str+`
`,R+=t.repeat("-",d.indent+L+3+F.pos)+`^
`;for(let $=1;$<=d.linesAfter&&!(h+$>=x.length);$++){let se=o(l.buffer,c[h+$],x[h+$],l.position-(c[h]-c[h+$]),H);R+=t.repeat(" ",d.indent)+r((l.line+$+1).toString(),L)+" | "+se.str+`
`}return R.replace(/\n$/,"")}return Tn=m,Tn}var wn,Ht;function he(){if(Ht)return wn;Ht=1;let t=Ye(),o=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaul\
tStyle","styleAliases"],r=["scalar","sequence","mapping"];function m(d){let u={};return d!==null&&Object.keys(d).forEach(function(c){d[c].forEach(function(x){u[String(x)]=c})}),u}function l(d,u){if(u=
u||{},Object.keys(u).forEach(function(c){if(o.indexOf(c)===-1)throw new t('Unknown option "'+c+'" is met in definition of "'+d+'" YAML type.')}),this.options=u,this.tag=d,this.kind=u.kind||null,this.resolve=
u.resolve||function(){return!0},this.construct=u.construct||function(c){return c},this.instanceOf=u.instanceOf||null,this.predicate=u.predicate||null,this.represent=u.represent||null,this.representName=
u.representName||null,this.defaultStyle=u.defaultStyle||null,this.multi=u.multi||!1,this.styleAliases=m(u.styleAliases||null),r.indexOf(this.kind)===-1)throw new t('Unknown kind "'+this.kind+'" is spe\
cified for "'+d+'" YAML type.')}return wn=l,wn}var Ln,Pt;function rr(){if(Pt)return Ln;Pt=1;let t=Ye(),o=he();function r(d,u){let c=[];return d[u].forEach(function(x){let a=c.length;c.forEach(function(h,R){
h.tag===x.tag&&h.kind===x.kind&&h.multi===x.multi&&(a=R)}),c[a]=x}),c}function m(){let d={scalar:{},sequence:{},mapping:{},fallback:{},multi:{scalar:[],sequence:[],mapping:[],fallback:[]}};function u(c){
c.multi?(d.multi[c.kind].push(c),d.multi.fallback.push(c)):d[c.kind][c.tag]=d.fallback[c.tag]=c}for(let c=0,x=arguments.length;c<x;c+=1)arguments[c].forEach(u);return d}function l(d){return this.extend(
d)}return l.prototype.extend=function(u){let c=[],x=[];if(u instanceof o)x.push(u);else if(Array.isArray(u))x=x.concat(u);else if(u&&(Array.isArray(u.implicit)||Array.isArray(u.explicit)))u.implicit&&
(c=c.concat(u.implicit)),u.explicit&&(x=x.concat(u.explicit));else throw new t("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })");c.forEach(
function(h){if(!(h instanceof o))throw new t("Specified list of YAML types (or a single Type object) contains a non-Type object.");if(h.loadKind&&h.loadKind!=="scalar")throw new t("There is a non-scal\
ar type in the implicit list of a schema. Implicit resolving of such types is not supported.");if(h.multi)throw new t("There is a multi type in the implicit list of a schema. Multi tags can only be li\
sted as explicit.")}),x.forEach(function(h){if(!(h instanceof o))throw new t("Specified list of YAML types (or a single Type object) contains a non-Type object.")});let a=Object.create(l.prototype);return a.
implicit=(this.implicit||[]).concat(c),a.explicit=(this.explicit||[]).concat(x),a.compiledImplicit=r(a,"implicit"),a.compiledExplicit=r(a,"explicit"),a.compiledTypeMap=m(a.compiledImplicit,a.compiledExplicit),
a},Ln=l,Ln}var vn,$t;function or(){if($t)return vn;$t=1;let t=he();return vn=new t("tag:yaml.org,2002:str",{kind:"scalar",construct:function(o){return o!==null?o:""}}),vn}var In,Dt;function ir(){if(Dt)
return In;Dt=1;let t=he();return In=new t("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(o){return o!==null?o:[]}}),In}var Nn,Bt;function lr(){if(Bt)return Nn;Bt=1;let t=he();return Nn=new t(
"tag:yaml.org,2002:map",{kind:"mapping",construct:function(o){return o!==null?o:{}}}),Nn}var Mn,Ft;function sr(){if(Ft)return Mn;Ft=1;let t=rr();return Mn=new t({explicit:[or(),ir(),lr()]}),Mn}var Hn,
jt;function cr(){if(jt)return Hn;jt=1;let t=he();function o(l){if(l===null)return!0;let d=l.length;return d===1&&l==="~"||d===4&&(l==="null"||l==="Null"||l==="NULL")}function r(){return null}function m(l){
return l===null}return Hn=new t("tag:yaml.org,2002:null",{kind:"scalar",resolve:o,construct:r,predicate:m,represent:{canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){
return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"}),Hn}var Pn,qt;function ur(){if(qt)return Pn;qt=1;let t=he();function o(l){if(l===null)return!1;let d=l.
length;return d===4&&(l==="true"||l==="True"||l==="TRUE")||d===5&&(l==="false"||l==="False"||l==="FALSE")}function r(l){return l==="true"||l==="True"||l==="TRUE"}function m(l){return Object.prototype.
toString.call(l)==="[object Boolean]"}return Pn=new t("tag:yaml.org,2002:bool",{kind:"scalar",resolve:o,construct:r,predicate:m,represent:{lowercase:function(l){return l?"true":"false"},uppercase:function(l){
return l?"TRUE":"FALSE"},camelcase:function(l){return l?"True":"False"}},defaultStyle:"lowercase"}),Pn}var $n,Kt;function ar(){if(Kt)return $n;Kt=1;let t=Ge(),o=he();function r(a){return a>=48&&a<=57||
a>=65&&a<=70||a>=97&&a<=102}function m(a){return a>=48&&a<=55}function l(a){return a>=48&&a<=57}function d(a){if(a===null)return!1;let h=a.length,R=0,L=!1;if(!h)return!1;let H=a[R];if((H==="-"||H==="+")&&
(H=a[++R]),H==="0"){if(R+1===h)return!0;if(H=a[++R],H==="b"){for(R++;R<h;R++){if(H=a[R],H!=="0"&&H!=="1")return!1;L=!0}return L&&isFinite(u(a))}if(H==="x"){for(R++;R<h;R++){if(!r(a.charCodeAt(R)))return!1;
L=!0}return L&&isFinite(u(a))}if(H==="o"){for(R++;R<h;R++){if(!m(a.charCodeAt(R)))return!1;L=!0}return L&&isFinite(u(a))}}for(;R<h;R++){if(!l(a.charCodeAt(R)))return!1;L=!0}return L?isFinite(u(a)):!1}
function u(a){let h=a,R=1,L=h[0];if((L==="-"||L==="+")&&(L==="-"&&(R=-1),h=h.slice(1),L=h[0]),h==="0")return 0;if(L==="0"){if(h[1]==="b")return R*parseInt(h.slice(2),2);if(h[1]==="x")return R*parseInt(
h.slice(2),16);if(h[1]==="o")return R*parseInt(h.slice(2),8)}return R*parseInt(h,10)}function c(a){return u(a)}function x(a){return Object.prototype.toString.call(a)==="[object Number]"&&a%1===0&&!t.isNegativeZero(
a)}return $n=new o("tag:yaml.org,2002:int",{kind:"scalar",resolve:d,construct:c,predicate:x,represent:{binary:function(a){return a>=0?"0b"+a.toString(2):"-0b"+a.toString(2).slice(1)},octal:function(a){
return a>=0?"0o"+a.toString(8):"-0o"+a.toString(8).slice(1)},decimal:function(a){return a.toString(10)},hexadecimal:function(a){return a>=0?"0x"+a.toString(16).toUpperCase():"-0x"+a.toString(16).toUpperCase().
slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}}),$n}var Dn,Ut;function pr(){if(Ut)return Dn;Ut=1;let t=Ge(),o=he(),r=new RegExp(
"^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),m=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function l(a){
return a===null||!r.test(a)?!1:isFinite(parseFloat(a,10))?!0:m.test(a)}function d(a){let h=a.toLowerCase(),R=h[0]==="-"?-1:1;return"+-".indexOf(h[0])>=0&&(h=h.slice(1)),h===".inf"?R===1?Number.POSITIVE_INFINITY:
Number.NEGATIVE_INFINITY:h===".nan"?NaN:R*parseFloat(h,10)}let u=/^[-+]?[0-9]+e/;function c(a,h){if(isNaN(a))switch(h){case"lowercase":return".nan";case"uppercase":return".NAN";case"camelcase":return"\
.NaN"}else if(Number.POSITIVE_INFINITY===a)switch(h){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===a)switch(h){case"lowercas\
e":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(t.isNegativeZero(a))return"-0.0";let R=a.toString(10);return u.test(R)?R.replace("e",".e"):R}function x(a){return Object.
prototype.toString.call(a)==="[object Number]"&&(a%1!==0||t.isNegativeZero(a))}return Dn=new o("tag:yaml.org,2002:float",{kind:"scalar",resolve:l,construct:d,predicate:x,represent:c,defaultStyle:"lowe\
rcase"}),Dn}var Bn,Gt;function fr(){return Gt||(Gt=1,Bn=sr().extend({implicit:[cr(),ur(),ar(),pr()]})),Bn}var Fn,Yt;function dr(){return Yt||(Yt=1,Fn=fr()),Fn}var jn,Wt;function hr(){if(Wt)return jn;Wt=
1;let t=he(),o=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),r=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(\
?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function m(u){return u===null?!1:o.exec(u)!==null||r.exec(u)!==null}function l(u){let c=0,x=null,a=o.exec(u);if(a===null&&(a=r.exec(
u)),a===null)throw new Error("Date resolve error");let h=+a[1],R=+a[2]-1,L=+a[3];if(!a[4])return new Date(Date.UTC(h,R,L));let H=+a[4],F=+a[5],$=+a[6];if(a[7]){for(c=a[7].slice(0,3);c.length<3;)c+="0";
c=+c}if(a[9]){let ce=+a[10],U=+(a[11]||0);x=(ce*60+U)*6e4,a[9]==="-"&&(x=-x)}let se=new Date(Date.UTC(h,R,L,H,F,$,c));return x&&se.setTime(se.getTime()-x),se}function d(u){return u.toISOString()}return jn=
new t("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:m,construct:l,instanceOf:Date,represent:d}),jn}var qn,Vt;function mr(){if(Vt)return qn;Vt=1;let t=he();function o(r){return r==="<<"||r===null}
return qn=new t("tag:yaml.org,2002:merge",{kind:"scalar",resolve:o}),qn}var Kn,Qt;function gr(){if(Qt)return Kn;Qt=1;let t=he(),o=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=
\r`;function r(u){if(u===null)return!1;let c=0,x=u.length,a=o;for(let h=0;h<x;h++){let R=a.indexOf(u.charAt(h));if(!(R>64)){if(R<0)return!1;c+=6}}return c%8===0}function m(u){let c=u.replace(/[\r\n=]/g,
""),x=c.length,a=o,h=0,R=[];for(let H=0;H<x;H++)H%4===0&&H&&(R.push(h>>16&255),R.push(h>>8&255),R.push(h&255)),h=h<<6|a.indexOf(c.charAt(H));let L=x%4*6;return L===0?(R.push(h>>16&255),R.push(h>>8&255),
R.push(h&255)):L===18?(R.push(h>>10&255),R.push(h>>2&255)):L===12&&R.push(h>>4&255),new Uint8Array(R)}function l(u){let c="",x=0,a=u.length,h=o;for(let L=0;L<a;L++)L%3===0&&L&&(c+=h[x>>18&63],c+=h[x>>
12&63],c+=h[x>>6&63],c+=h[x&63]),x=(x<<8)+u[L];let R=a%3;return R===0?(c+=h[x>>18&63],c+=h[x>>12&63],c+=h[x>>6&63],c+=h[x&63]):R===2?(c+=h[x>>10&63],c+=h[x>>4&63],c+=h[x<<2&63],c+=h[64]):R===1&&(c+=h[x>>
2&63],c+=h[x<<4&63],c+=h[64],c+=h[64]),c}function d(u){return Object.prototype.toString.call(u)==="[object Uint8Array]"}return Kn=new t("tag:yaml.org,2002:binary",{kind:"scalar",resolve:r,construct:m,
predicate:d,represent:l}),Kn}var Un,Xt;function yr(){if(Xt)return Un;Xt=1;let t=he(),o=Object.prototype.hasOwnProperty,r=Object.prototype.toString;function m(d){if(d===null)return!0;let u={},c=d;for(let x=0,
a=c.length;x<a;x+=1){let h=c[x],R=!1;if(r.call(h)!=="[object Object]")return!1;let L;for(L in h)if(o.call(h,L))if(!R)R=!0;else return!1;if(!R||o.call(u,L))return!1;Object.defineProperty(u,L,{value:!0})}
return!0}function l(d){return d!==null?d:[]}return Un=new t("tag:yaml.org,2002:omap",{kind:"sequence",resolve:m,construct:l}),Un}var Gn,zt;function Ar(){if(zt)return Gn;zt=1;let t=he(),o=Object.prototype.
toString;function r(l){if(l===null)return!0;let d=l,u=new Array(d.length);for(let c=0,x=d.length;c<x;c+=1){let a=d[c];if(o.call(a)!=="[object Object]")return!1;let h=Object.keys(a);if(h.length!==1)return!1;
u[c]=[h[0],a[h[0]]]}return!0}function m(l){if(l===null)return[];let d=l,u=new Array(d.length);for(let c=0,x=d.length;c<x;c+=1){let a=d[c],h=Object.keys(a);u[c]=[h[0],a[h[0]]]}return u}return Gn=new t(
"tag:yaml.org,2002:pairs",{kind:"sequence",resolve:r,construct:m}),Gn}var Yn,Zt;function br(){if(Zt)return Yn;Zt=1;let t=he(),o=Object.prototype.hasOwnProperty;function r(l){if(l===null)return!0;let d=l;
for(let u in d)if(o.call(d,u)&&d[u]!==null)return!1;return!0}function m(l){return l!==null?l:{}}return Yn=new t("tag:yaml.org,2002:set",{kind:"mapping",resolve:r,construct:m}),Yn}var Wn,Jt;function Qn(){
return Jt||(Jt=1,Wn=dr().extend({implicit:[hr(),mr()],explicit:[gr(),yr(),Ar(),br()]})),Wn}var er;function vo(){if(er)return nn;er=1;let t=Ge(),o=Ye(),r=Lo(),m=Qn(),l=Object.prototype.hasOwnProperty,d=1,
u=2,c=3,x=4,a=1,h=2,R=3,L=20,H=256,F=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,$=/[\x85\u2028\u2029]/,se=/[,\[\]{}]/,
ce=/^(?:!|!!|![0-9A-Za-z-]+!)$/,U=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;function ue(e){return Object.prototype.toString.call(e)}function ie(e){return e===10||e===13}
function z(e){return e===9||e===32}function G(e){return e===9||e===32||e===10||e===13}function te(e){return e===44||e===91||e===93||e===123||e===125}function N(e){if(e>=48&&e<=57)return e-48;let f=e|32;
return f>=97&&f<=102?f-97+10:-1}function D(e){return e===120?2:e===117?4:e===85?8:0}function b(e){return e>=48&&e<=57?e-48:-1}function re(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\
\b";case 116:return"	";case 9:return"	";case 110:return`
`;case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1B";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xA0";case 76:
return"\u2028";case 80:return"\u2029";default:return""}}function ee(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function Z(e,f,n){f==="__pro\
to__"?Object.defineProperty(e,f,{configurable:!0,enumerable:!0,writable:!0,value:n}):e[f]=n}let g=new Array(256),A=new Array(256);for(let e=0;e<256;e++)g[e]=re(e)?1:0,A[e]=re(e);function pe(e,f){this.
input=e,this.filename=f.filename||null,this.schema=f.schema||m,this.onWarning=f.onWarning||null,this.legacy=f.legacy||!1,this.json=f.json||!1,this.listener=f.listener||null,this.maxDepth=typeof f.maxDepth==
"number"?f.maxDepth:100,this.maxTotalMergeKeys=typeof f.maxTotalMergeKeys=="number"?f.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,this.typeMap=this.schema.compiledTypeMap,this.
length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.depth=0,this.totalMergeKeys=0,this.firstTabInLine=-1,this.documents=[],this.anchorMapTransactions=[]}function q(e,f){
let n={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,line:e.line,column:e.position-e.lineStart};return n.snippet=r(n),new o(f,n)}function w(e,f){throw q(e,f)}function le(e,f){e.onWarning&&
e.onWarning.call(null,q(e,f))}function Y(e,f,n){let i=e.anchorMapTransactions;if(i.length!==0){let s=i[i.length-1];l.call(s,f)||(s[f]={existed:l.call(e.anchorMap,f),value:e.anchorMap[f]})}e.anchorMap[f]=
n}function Ce(e){e.anchorMapTransactions.push(Object.create(null))}function Ee(e){let f=e.anchorMapTransactions.pop(),n=e.anchorMapTransactions;if(n.length===0)return;let i=n[n.length-1],s=Object.keys(
f);for(let p=0,y=s.length;p<y;p+=1){let S=s[p];l.call(i,S)||(i[S]=f[S])}}function ge(e){let f=e.anchorMapTransactions.pop(),n=Object.keys(f);for(let i=n.length-1;i>=0;i-=1){let s=f[n[i]];s.existed?e.anchorMap[n[i]]=
s.value:delete e.anchorMap[n[i]]}}function ye(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,
result:e.result}}function M(e,f){e.position=f.position,e.line=f.line,e.lineStart=f.lineStart,e.lineIndent=f.lineIndent,e.firstTabInLine=f.firstTabInLine,e.tag=f.tag,e.anchor=f.anchor,e.kind=f.kind,e.result=
f.result}let Ae={YAML:function(f,n,i){f.version!==null&&w(f,"duplication of %YAML directive"),i.length!==1&&w(f,"YAML directive accepts exactly one argument");let s=/^([0-9]+)\.([0-9]+)$/.exec(i[0]);s===
null&&w(f,"ill-formed argument of the YAML directive");let p=parseInt(s[1],10),y=parseInt(s[2],10);p!==1&&w(f,"unacceptable YAML version of the document"),f.version=i[0],f.checkLineBreaks=y<2,y!==1&&y!==
2&&le(f,"unsupported YAML version of the document")},TAG:function(f,n,i){let s;i.length!==2&&w(f,"TAG directive accepts exactly two arguments");let p=i[0];s=i[1],ce.test(p)||w(f,"ill-formed tag handle\
 (first argument) of the TAG directive"),l.call(f.tagMap,p)&&w(f,'there is a previously declared suffix for "'+p+'" tag handle'),U.test(s)||w(f,"ill-formed tag prefix (second argument) of the TAG dire\
ctive");try{s=decodeURIComponent(s)}catch{w(f,"tag prefix is malformed: "+s)}f.tagMap[p]=s}};function be(e,f,n,i){if(f<n){let s=e.input.slice(f,n);if(i)for(let p=0,y=s.length;p<y;p+=1){let S=s.charCodeAt(
p);S===9||S>=32&&S<=1114111||w(e,"expected valid JSON character")}else F.test(s)&&w(e,"the stream contains non-printable characters");e.result+=s}}function k(e){e.totalMergeKeys++,e.maxTotalMergeKeys!==
-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&w(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}function V(e,f,n,i){t.isObject(n)||w(e,"cannot merge mappings; the provided source obje\
ct is unacceptable"),k(e);let s=Object.keys(n);for(let p=0,y=s.length;p<y;p+=1){let S=s[p];k(e),l.call(f,S)||(Z(f,S,n[S]),i[S]=!0)}}function O(e){if(Array.isArray(e)){let f="";for(let n=0;n<e.length;n++){
if(n===L||f.length===H)return f+"...";let i=e[n];if(Array.isArray(i))return null;n>0&&(f+=",");let s=H-f.length;if(i==null)i="";else if(typeof i=="object"){let y=ue(i);y==="[object Object]"?i="[object\
 Object]":y==="[object Uint8Array]"&&(i="[Binary]")}let p=String(i);if(p.length>s)return f+p.slice(0,s)+"...";f+=p}return f}if(typeof e=="object"&&e!==null){let f=ue(e);if(f==="[object Object]")return"\
[object Object]";if(f==="[object Uint8Array]")return null}return String(e)}function I(e,f,n,i,s,p,y,S,E){let T=O(s);if(T===null&&w(e,Array.isArray(s)?"nested arrays are not supported inside keys":"bin\
ary keys are not supported"),s=T,f===null&&(f={}),i==="tag:yaml.org,2002:merge")if(Array.isArray(p)){p.length>100&&w(e,"abnormal merge sequence size");for(let C=0,_=p.length;C<_;C+=1)V(e,f,p[C],n)}else
V(e,f,p,n);else!e.json&&!l.call(n,s)&&l.call(f,s)&&(e.line=y||e.line,e.lineStart=S||e.lineStart,e.position=E||e.position,w(e,"duplicated mapping key")),Z(f,s,p),delete n[s];return f}function W(e){let f=e.
input.charCodeAt(e.position);f===10?e.position++:f===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):w(e,"a line break is expected"),e.line+=1,e.lineStart=e.position,e.firstTabInLine=
-1}function P(e,f,n){let i=0,s=e.input.charCodeAt(e.position);for(;s!==0;){for(;z(s);)s===9&&e.firstTabInLine===-1&&(e.firstTabInLine=e.position),s=e.input.charCodeAt(++e.position);if(f&&s===35)do s=e.
input.charCodeAt(++e.position);while(s!==10&&s!==13&&s!==0);if(ie(s))for(W(e),s=e.input.charCodeAt(e.position),i++,e.lineIndent=0;s===32;)e.lineIndent++,s=e.input.charCodeAt(++e.position);else break}return n!==
-1&&i!==0&&e.lineIndent<n&&le(e,"deficient indentation"),i}function j(e){let f=e.position,n=e.input.charCodeAt(f);return!!((n===45||n===46)&&n===e.input.charCodeAt(f+1)&&n===e.input.charCodeAt(f+2)&&(f+=
3,n=e.input.charCodeAt(f),n===0||G(n)))}function ae(e,f){f===1?e.result+=" ":f>1&&(e.result+=t.repeat(`
`,f-1))}function Se(e,f,n){let i,s,p,y,S,E,T=e.kind,C=e.result,_=e.input.charCodeAt(e.position);if(G(_)||te(_)||_===35||_===38||_===42||_===33||_===124||_===62||_===39||_===34||_===37||_===64||_===96)
return!1;if(_===63||_===45){let v=e.input.charCodeAt(e.position+1);if(G(v)||n&&te(v))return!1}for(e.kind="scalar",e.result="",i=s=e.position,p=!1;_!==0;){if(_===58){let v=e.input.charCodeAt(e.position+
1);if(G(v)||n&&te(v))break}else if(_===35){let v=e.input.charCodeAt(e.position-1);if(G(v))break}else{if(e.position===e.lineStart&&j(e)||n&&te(_))break;if(ie(_))if(y=e.line,S=e.lineStart,E=e.lineIndent,
P(e,!1,-1),e.lineIndent>=f){p=!0,_=e.input.charCodeAt(e.position);continue}else{e.position=s,e.line=y,e.lineStart=S,e.lineIndent=E;break}}p&&(be(e,i,s,!1),ae(e,e.line-y),i=s=e.position,p=!1),z(_)||(s=
e.position+1),_=e.input.charCodeAt(++e.position)}return be(e,i,s,!1),e.result?!0:(e.kind=T,e.result=C,!1)}function de(e,f){let n,i,s=e.input.charCodeAt(e.position);if(s!==39)return!1;for(e.kind="scala\
r",e.result="",e.position++,n=i=e.position;(s=e.input.charCodeAt(e.position))!==0;)if(s===39)if(be(e,n,e.position,!0),s=e.input.charCodeAt(++e.position),s===39)n=e.position,e.position++,i=e.position;else
return!0;else ie(s)?(be(e,n,i,!0),ae(e,P(e,!1,f)),n=i=e.position):e.position===e.lineStart&&j(e)?w(e,"unexpected end of the document within a single quoted scalar"):(e.position++,z(s)||(i=e.position));
w(e,"unexpected end of the stream within a single quoted scalar")}function ln(e,f){let n,i,s,p=e.input.charCodeAt(e.position);if(p!==34)return!1;for(e.kind="scalar",e.result="",e.position++,n=i=e.position;(p=
e.input.charCodeAt(e.position))!==0;){if(p===34)return be(e,n,e.position,!0),e.position++,!0;if(p===92){if(be(e,n,e.position,!0),p=e.input.charCodeAt(++e.position),ie(p))P(e,!1,f);else if(p<256&&g[p])
e.result+=A[p],e.position++;else if((s=D(p))>0){let y=s,S=0;for(;y>0;y--)p=e.input.charCodeAt(++e.position),(s=N(p))>=0?S=(S<<4)+s:w(e,"expected hexadecimal character");e.result+=ee(S),e.position++}else
w(e,"unknown escape sequence");n=i=e.position}else ie(p)?(be(e,n,i,!0),ae(e,P(e,!1,f)),n=i=e.position):e.position===e.lineStart&&j(e)?w(e,"unexpected end of the document within a double quoted scalar"):
(e.position++,z(p)||(i=e.position))}w(e,"unexpected end of the stream within a double quoted scalar")}function sn(e,f){let n=!0,i,s,p,y=e.tag,S,E=e.anchor,T,C,_,v,Q=Object.create(null),B,X,K,J=e.input.
charCodeAt(e.position);if(J===91)T=93,v=!1,S=[];else if(J===123)T=125,v=!0,S={};else return!1;for(e.anchor!==null&&Y(e,e.anchor,S),J=e.input.charCodeAt(++e.position);J!==0;){if(P(e,!0,f),J=e.input.charCodeAt(
e.position),J===T)return e.position++,e.tag=y,e.anchor=E,e.kind=v?"mapping":"sequence",e.result=S,!0;if(n?J===44&&w(e,"expected the node content, but found ','"):w(e,"missed comma between flow collect\
ion entries"),X=B=K=null,C=_=!1,J===63){let je=e.input.charCodeAt(e.position+1);G(je)&&(C=_=!0,e.position++,P(e,!0,f))}i=e.line,s=e.lineStart,p=e.position,Oe(e,f,d,!1,!0),X=e.tag,B=e.result,P(e,!0,f),
J=e.input.charCodeAt(e.position),(_||e.line===i)&&J===58&&(C=!0,J=e.input.charCodeAt(++e.position),P(e,!0,f),Oe(e,f,d,!1,!0),K=e.result),v?I(e,S,Q,X,B,K,i,s,p):C?S.push(I(e,null,Q,X,B,K,i,s,p)):S.push(
B),P(e,!0,f),J=e.input.charCodeAt(e.position),J===44?(n=!0,J=e.input.charCodeAt(++e.position)):n=!1}w(e,"unexpected end of the stream within a flow collection")}function Ve(e,f){let n,i=a,s=!1,p=!1,y=f,
S=0,E=!1,T,C=e.input.charCodeAt(e.position);if(C===124)n=!1;else if(C===62)n=!0;else return!1;for(e.kind="scalar",e.result="";C!==0;)if(C=e.input.charCodeAt(++e.position),C===43||C===45)a===i?i=C===43?
R:h:w(e,"repeat of a chomping mode identifier");else if((T=b(C))>=0)T===0?w(e,"bad explicit indentation width of a block scalar; it cannot be less than one"):p?w(e,"repeat of an indentation width iden\
tifier"):(y=f+T-1,p=!0);else break;if(z(C)){do C=e.input.charCodeAt(++e.position);while(z(C));if(C===35)do C=e.input.charCodeAt(++e.position);while(!ie(C)&&C!==0)}for(;C!==0;){for(W(e),e.lineIndent=0,
C=e.input.charCodeAt(e.position);(!p||e.lineIndent<y)&&C===32;)e.lineIndent++,C=e.input.charCodeAt(++e.position);if(!p&&e.lineIndent>y&&(y=e.lineIndent),ie(C)){S++;continue}if(!p&&y===0&&w(e,"missing \
indentation for block scalar"),e.lineIndent<y){i===R?e.result+=t.repeat(`
`,s?1+S:S):i===a&&s&&(e.result+=`
`);break}n?z(C)?(E=!0,e.result+=t.repeat(`
`,s?1+S:S)):E?(E=!1,e.result+=t.repeat(`
`,S+1)):S===0?s&&(e.result+=" "):e.result+=t.repeat(`
`,S):e.result+=t.repeat(`
`,s?1+S:S),s=!0,p=!0,S=0;let _=e.position;for(;!ie(C)&&C!==0;)C=e.input.charCodeAt(++e.position);be(e,_,e.position,!1)}return!0}function Be(e,f){let n=e.tag,i=e.anchor,s=[],p=!1;if(e.firstTabInLine!==
-1)return!1;e.anchor!==null&&Y(e,e.anchor,s);let y=e.input.charCodeAt(e.position);for(;y!==0&&(e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,w(e,"tab characters must not be used in indentation")),
y===45);){let S=e.input.charCodeAt(e.position+1);if(!G(S))break;if(p=!0,e.position++,P(e,!0,-1)&&e.lineIndent<=f){s.push(null),y=e.input.charCodeAt(e.position);continue}let E=e.line;if(Oe(e,f,c,!1,!0),
s.push(e.result),P(e,!0,-1),y=e.input.charCodeAt(e.position),(e.line===E||e.lineIndent>f)&&y!==0)w(e,"bad indentation of a sequence entry");else if(e.lineIndent<f)break}return p?(e.tag=n,e.anchor=i,e.
kind="sequence",e.result=s,!0):!1}function Qe(e,f,n){let i,s,p,y,S=e.tag,E=e.anchor,T={},C=Object.create(null),_=null,v=null,Q=null,B=!1,X=!1;if(e.firstTabInLine!==-1)return!1;e.anchor!==null&&Y(e,e.anchor,
T);let K=e.input.charCodeAt(e.position);for(;K!==0;){!B&&e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,w(e,"tab characters must not be used in indentation"));let J=e.input.charCodeAt(e.position+
1),je=e.line;if((K===63||K===58)&&G(J))K===63?(B&&(I(e,T,C,_,v,null,s,p,y),_=v=Q=null),X=!0,B=!0,i=!0):B?(B=!1,i=!0):w(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-t\
abulated empty line"),e.position+=1,K=J;else{if(s=e.line,p=e.lineStart,y=e.position,!Oe(e,n,u,!1,!0))break;if(e.line===je){for(K=e.input.charCodeAt(e.position);z(K);)K=e.input.charCodeAt(++e.position);
if(K===58)K=e.input.charCodeAt(++e.position),G(K)||w(e,"a whitespace character is expected after the key-value separator within a block mapping"),B&&(I(e,T,C,_,v,null,s,p,y),_=v=Q=null),X=!0,B=!1,i=!1,
_=e.tag,v=e.result;else if(X)w(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=S,e.anchor=E,!0}else if(X)w(e,"can not read a block mapping entry; a multiline key may no\
t be an implicit key");else return e.tag=S,e.anchor=E,!0}if((e.line===je||e.lineIndent>f)&&(B&&(s=e.line,p=e.lineStart,y=e.position),Oe(e,f,x,!0,i)&&(B?v=e.result:Q=e.result),B||(I(e,T,C,_,v,Q,s,p,y),
_=v=Q=null),P(e,!0,-1),K=e.input.charCodeAt(e.position)),(e.line===je||e.lineIndent>f)&&K!==0)w(e,"bad indentation of a mapping entry");else if(e.lineIndent<f)break}return B&&I(e,T,C,_,v,null,s,p,y),X&&
(e.tag=S,e.anchor=E,e.kind="mapping",e.result=T),X}function Xe(e){let f=!1,n=!1,i,s,p=e.input.charCodeAt(e.position);if(p!==33)return!1;e.tag!==null&&w(e,"duplication of a tag property"),p=e.input.charCodeAt(
++e.position),p===60?(f=!0,p=e.input.charCodeAt(++e.position)):p===33?(n=!0,i="!!",p=e.input.charCodeAt(++e.position)):i="!";let y=e.position;if(f){do p=e.input.charCodeAt(++e.position);while(p!==0&&p!==
62);e.position<e.length?(s=e.input.slice(y,e.position),p=e.input.charCodeAt(++e.position)):w(e,"unexpected end of the stream within a verbatim tag")}else{for(;p!==0&&!G(p);)p===33&&(n?w(e,"tag suffix \
cannot contain exclamation marks"):(i=e.input.slice(y-1,e.position+1),ce.test(i)||w(e,"named tag handle cannot contain such characters"),n=!0,y=e.position+1)),p=e.input.charCodeAt(++e.position);s=e.input.
slice(y,e.position),se.test(s)&&w(e,"tag suffix cannot contain flow indicator characters")}s&&!U.test(s)&&w(e,"tag name cannot contain such characters: "+s);try{s=decodeURIComponent(s)}catch{w(e,"tag \
name is malformed: "+s)}return f?e.tag=s:l.call(e.tagMap,i)?e.tag=e.tagMap[i]+s:i==="!"?e.tag="!"+s:i==="!!"?e.tag="tag:yaml.org,2002:"+s:w(e,'undeclared tag handle "'+i+'"'),!0}function cn(e){let f=e.
input.charCodeAt(e.position);if(f!==38)return!1;e.anchor!==null&&w(e,"duplication of an anchor property"),f=e.input.charCodeAt(++e.position);let n=e.position;for(;f!==0&&!G(f)&&!te(f);)f=e.input.charCodeAt(
++e.position);return e.position===n&&w(e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function un(e){let f=e.input.charCodeAt(e.position);if(f!==
42)return!1;f=e.input.charCodeAt(++e.position);let n=e.position;for(;f!==0&&!G(f)&&!te(f);)f=e.input.charCodeAt(++e.position);e.position===n&&w(e,"name of an alias node must contain at least one chara\
cter");let i=e.input.slice(n,e.position);return l.call(e.anchorMap,i)||w(e,'unidentified alias "'+i+'"'),e.result=e.anchorMap[i],P(e,!0,-1),!0}function ze(e,f,n,i){let s=ye(e);return Ce(e),M(e,f),e.tag=
null,e.anchor=null,e.kind=null,e.result=null,Qe(e,n,i)&&e.kind==="mapping"?(Ee(e),!0):(ge(e),M(e,s),!1)}function Oe(e,f,n,i,s){let p,y,S=1,E=!1,T=!1,C=null,_,v,Q;e.depth>=e.maxDepth&&w(e,"nesting exce\
eded maxDepth ("+e.maxDepth+")"),e.depth+=1,e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=null;let B=p=y=x===n||c===n;if(i&&P(e,!0,-1)&&(E=!0,e.lineIndent>f?S=1:
e.lineIndent===f?S=0:e.lineIndent<f&&(S=-1)),S===1)for(;;){let X=e.input.charCodeAt(e.position),K=ye(e);if(E&&(X===33&&e.tag!==null||X===38&&e.anchor!==null)||!Xe(e)&&!cn(e))break;C===null&&(C=K),P(e,
!0,-1)?(E=!0,y=B,e.lineIndent>f?S=1:e.lineIndent===f?S=0:e.lineIndent<f&&(S=-1)):y=!1}if(y&&(y=E||s),S===1||x===n)if(d===n||u===n?v=f:v=f+1,Q=e.position-e.lineStart,S===1)if(y&&(Be(e,Q)||Qe(e,Q,v))||sn(
e,v))T=!0;else{let X=e.input.charCodeAt(e.position);C!==null&&B&&!y&&X!==124&&X!==62&&ze(e,C,C.position-C.lineStart,v)||p&&Ve(e,v)||de(e,v)||ln(e,v)?T=!0:un(e)?(T=!0,(e.tag!==null||e.anchor!==null)&&w(
e,"alias node should not have any properties")):Se(e,v,d===n)&&(T=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&Y(e,e.anchor,e.result)}else S===0&&(T=y&&Be(e,Q));if(e.tag===null)e.anchor!==null&&Y(e,
e.anchor,e.result);else if(e.tag==="?"){e.result!==null&&e.kind!=="scalar"&&w(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"');for(let X=0,K=e.implicitTypes.length;X<K;X+=
1)if(_=e.implicitTypes[X],_.resolve(e.result)){e.result=_.construct(e.result),e.tag=_.tag,e.anchor!==null&&Y(e,e.anchor,e.result);break}}else if(e.tag!=="!"){if(l.call(e.typeMap[e.kind||"fallback"],e.
tag))_=e.typeMap[e.kind||"fallback"][e.tag];else{_=null;let X=e.typeMap.multi[e.kind||"fallback"];for(let K=0,J=X.length;K<J;K+=1)if(e.tag.slice(0,X[K].tag.length)===X[K].tag){_=X[K];break}}_||w(e,"un\
known tag !<"+e.tag+">"),e.result!==null&&_.kind!==e.kind&&w(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+_.kind+'", not "'+e.kind+'"'),_.resolve(e.result,e.tag)?(e.result=_.construct(
e.result,e.tag),e.anchor!==null&&Y(e,e.anchor,e.result)):w(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}return e.listener!==null&&e.listener("close",e),e.depth-=1,e.tag!==null||e.anchor!==
null||T}function an(e){let f=e.position,n=!1,i;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap=Object.create(null),e.anchorMap=Object.create(null);(i=e.input.charCodeAt(e.position))!==0&&(P(e,!0,
-1),i=e.input.charCodeAt(e.position),!(e.lineIndent>0||i!==37));){n=!0,i=e.input.charCodeAt(++e.position);let s=e.position;for(;i!==0&&!G(i);)i=e.input.charCodeAt(++e.position);let p=e.input.slice(s,e.
position),y=[];for(p.length<1&&w(e,"directive name must not be less than one character in length");i!==0;){for(;z(i);)i=e.input.charCodeAt(++e.position);if(i===35){do i=e.input.charCodeAt(++e.position);while(i!==
0&&!ie(i));break}if(ie(i))break;for(s=e.position;i!==0&&!G(i);)i=e.input.charCodeAt(++e.position);y.push(e.input.slice(s,e.position))}i!==0&&W(e),l.call(Ae,p)?Ae[p](e,p,y):le(e,'unknown document direc\
tive "'+p+'"')}if(P(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,P(e,!0,-1)):n&&w(e,"dire\
ctives end mark is expected"),Oe(e,e.lineIndent-1,x,!1,!0),P(e,!0,-1),e.checkLineBreaks&&$.test(e.input.slice(f,e.position))&&le(e,"non-ASCII line breaks are interpreted as content"),e.documents.push(
e.result),e.position===e.lineStart&&j(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,P(e,!0,-1));return}e.position<e.length-1&&w(e,"end of the stream or a document separator is expected")}function Fe(e,f){
e=String(e),f=f||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));let n=new pe(e,f),i=e.indexOf("\0");for(i!==-1&&(n.position=i,w(n,"null byte is not allowed in input")),n.input+="\0";n.input.charCodeAt(n.position)===32;)n.
lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)an(n);return n.documents}function Re(e,f,n){f!==null&&typeof f=="object"&&typeof n>"u"&&(n=f,f=null);let i=Fe(e,n);if(typeof f!="function")return i;
for(let s=0,p=i.length;s<p;s+=1)f(i[s])}function pn(e,f){let n=Fe(e,f);if(n.length!==0){if(n.length===1)return n[0];throw new o("expected a single document in the stream, but found more")}}return nn.loadAll=
Re,nn.load=pn,nn}var Vn={},nr;function Io(){if(nr)return Vn;nr=1;let t=Ge(),o=Ye(),r=Qn(),m=Object.prototype.toString,l=Object.prototype.hasOwnProperty,d=65279,u=9,c=10,x=13,a=32,h=33,R=34,L=35,H=37,F=38,
$=39,se=42,ce=44,U=45,ue=58,ie=61,z=62,G=63,te=64,N=91,D=93,b=96,re=123,ee=124,Z=125,g={};g[0]="\\0",g[7]="\\a",g[8]="\\b",g[9]="\\t",g[10]="\\n",g[11]="\\v",g[12]="\\f",g[13]="\\r",g[27]="\\e",g[34]=
'\\"',g[92]="\\\\",g[133]="\\N",g[160]="\\_",g[8232]="\\L",g[8233]="\\P";let A=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"],pe=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/;
function q(n,i){if(i===null)return{};let s={},p=Object.keys(i);for(let y=0,S=p.length;y<S;y+=1){let E=p[y],T=String(i[E]);E.slice(0,2)==="!!"&&(E="tag:yaml.org,2002:"+E.slice(2));let C=n.compiledTypeMap.
fallback[E];C&&l.call(C.styleAliases,T)&&(T=C.styleAliases[T]),s[E]=T}return s}function w(n){let i,s,p=n.toString(16).toUpperCase();if(n<=255)i="x",s=2;else if(n<=65535)i="u",s=4;else if(n<=4294967295)
i="U",s=8;else throw new o("code point within a string may not be greater than 0xFFFFFFFF");return"\\"+i+t.repeat("0",s-p.length)+p}let le=1,Y=2;function Ce(n){this.schema=n.schema||r,this.indent=Math.
max(1,n.indent||2),this.noArrayIndent=n.noArrayIndent||!1,this.skipInvalid=n.skipInvalid||!1,this.flowLevel=t.isNothing(n.flowLevel)?-1:n.flowLevel,this.styleMap=q(this.schema,n.styles||null),this.sortKeys=
n.sortKeys||!1,this.lineWidth=n.lineWidth||80,this.noRefs=n.noRefs||!1,this.noCompatMode=n.noCompatMode||!1,this.condenseFlow=n.condenseFlow||!1,this.quotingType=n.quotingType==='"'?Y:le,this.forceQuotes=
n.forceQuotes||!1,this.replacer=typeof n.replacer=="function"?n.replacer:null,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=null,this.result=
"",this.duplicates=[],this.usedDuplicates=null}function Ee(n,i){let s=t.repeat(" ",i),p=0,y="",S=n.length;for(;p<S;){let E,T=n.indexOf(`
`,p);T===-1?(E=n.slice(p),p=S):(E=n.slice(p,T+1),p=T+1),E.length&&E!==`
`&&(y+=s),y+=E}return y}function ge(n,i){return`
`+t.repeat(" ",n.indent*i)}function ye(n,i){for(let s=0,p=n.implicitTypes.length;s<p;s+=1)if(n.implicitTypes[s].resolve(i))return!0;return!1}function M(n){return n===a||n===u}function Ae(n){return n>=
32&&n<=126||n>=161&&n<=55295&&n!==8232&&n!==8233||n>=57344&&n<=65533&&n!==d||n>=65536&&n<=1114111}function be(n){return Ae(n)&&n!==d&&n!==x&&n!==c}function k(n,i,s){let p=be(n),y=p&&!M(n);return(s?p:p&&
n!==ce&&n!==N&&n!==D&&n!==re&&n!==Z)&&n!==L&&!(i===ue&&!y)||be(i)&&!M(i)&&n===L||i===ue&&y}function V(n){return Ae(n)&&n!==d&&!M(n)&&n!==U&&n!==G&&n!==ue&&n!==ce&&n!==N&&n!==D&&n!==re&&n!==Z&&n!==L&&n!==
F&&n!==se&&n!==h&&n!==ee&&n!==ie&&n!==z&&n!==$&&n!==R&&n!==H&&n!==te&&n!==b}function O(n){return!M(n)&&n!==ue}function I(n,i){let s=n.charCodeAt(i),p;return s>=55296&&s<=56319&&i+1<n.length&&(p=n.charCodeAt(
i+1),p>=56320&&p<=57343)?(s-55296)*1024+p-56320+65536:s}function W(n){return/^\n* /.test(n)}let P=1,j=2,ae=3,Se=4,de=5;function ln(n,i,s,p,y,S,E,T){let C,_=0,v=null,Q=!1,B=!1,X=p!==-1,K=-1,J=V(I(n,0))&&
O(I(n,n.length-1));if(i||E)for(C=0;C<n.length;_>=65536?C+=2:C++){if(_=I(n,C),!Ae(_))return de;J=J&&k(_,v,T),v=_}else{for(C=0;C<n.length;_>=65536?C+=2:C++){if(_=I(n,C),_===c)Q=!0,X&&(B=B||C-K-1>p&&n[K+
1]!==" ",K=C);else if(!Ae(_))return de;J=J&&k(_,v,T),v=_}B=B||X&&C-K-1>p&&n[K+1]!==" "}return!Q&&!B?J&&!E&&!y(n)?P:S===Y?de:j:s>9&&W(n)?de:E?S===Y?de:j:B?Se:ae}function sn(n,i,s,p,y){n.dump=(function(){
if(i.length===0)return n.quotingType===Y?'""':"''";if(!n.noCompatMode&&(A.indexOf(i)!==-1||pe.test(i)))return n.quotingType===Y?'"'+i+'"':"'"+i+"'";let S=n.indent*Math.max(1,s),E=n.lineWidth===-1?-1:Math.
max(Math.min(n.lineWidth,40),n.lineWidth-S),T=p||n.flowLevel>-1&&s>=n.flowLevel;function C(_){return ye(n,_)}switch(ln(i,T,n.indent,E,C,n.quotingType,n.forceQuotes&&!p,y)){case P:return i;case j:return"\
'"+i.replace(/'/g,"''")+"'";case ae:return"|"+Ve(i,n.indent)+Be(Ee(i,S));case Se:return">"+Ve(i,n.indent)+Be(Ee(Qe(i,E),S));case de:return'"'+cn(i)+'"';default:throw new o("impossible error: invalid s\
calar style")}})()}function Ve(n,i){let s=W(n)?String(i):"",p=n[n.length-1]===`
`,S=p&&(n[n.length-2]===`
`||n===`
`)?"+":p?"":"-";return s+S+`
`}function Be(n){return n[n.length-1]===`
`?n.slice(0,-1):n}function Qe(n,i){let s=/(\n+)([^\n]*)/g,p=(function(){let T=n.indexOf(`
`);return T=T!==-1?T:n.length,s.lastIndex=T,Xe(n.slice(0,T),i)})(),y=n[0]===`
`||n[0]===" ",S,E;for(;E=s.exec(n);){let T=E[1],C=E[2];S=C[0]===" ",p+=T+(!y&&!S&&C!==""?`
`:"")+Xe(C,i),y=S}return p}function Xe(n,i){if(n===""||n[0]===" ")return n;let s=/ [^ ]/g,p,y=0,S,E=0,T=0,C="";for(;p=s.exec(n);)T=p.index,T-y>i&&(S=E>y?E:T,C+=`
`+n.slice(y,S),y=S+1),E=T;return C+=`
`,n.length-y>i&&E>y?C+=n.slice(y,E)+`
`+n.slice(E+1):C+=n.slice(y),C.slice(1)}function cn(n){let i="",s=0;for(let p=0;p<n.length;s>=65536?p+=2:p++){s=I(n,p);let y=g[s];!y&&Ae(s)?(i+=n[p],s>=65536&&(i+=n[p+1])):i+=y||w(s)}return i}function un(n,i,s){
let p="",y=n.tag;for(let S=0,E=s.length;S<E;S+=1){let T=s[S];n.replacer&&(T=n.replacer.call(s,String(S),T)),(Re(n,i,T,!1,!1)||typeof T>"u"&&Re(n,i,null,!1,!1))&&(p!==""&&(p+=","+(n.condenseFlow?"":" ")),
p+=n.dump)}n.tag=y,n.dump="["+p+"]"}function ze(n,i,s,p){let y="",S=n.tag;for(let E=0,T=s.length;E<T;E+=1){let C=s[E];n.replacer&&(C=n.replacer.call(s,String(E),C)),(Re(n,i+1,C,!0,!0,!1,!0)||typeof C>
"u"&&Re(n,i+1,null,!0,!0,!1,!0))&&((!p||y!=="")&&(y+=ge(n,i)),n.dump&&c===n.dump.charCodeAt(0)?y+="-":y+="- ",y+=n.dump)}n.tag=S,n.dump=y||"[]"}function Oe(n,i,s){let p="",y=n.tag,S=Object.keys(s);for(let E=0,
T=S.length;E<T;E+=1){let C="";p!==""&&(C+=", "),n.condenseFlow&&(C+='"');let _=S[E],v=s[_];n.replacer&&(v=n.replacer.call(s,_,v)),Re(n,i,_,!1,!1)&&(n.dump.length>1024&&(C+="? "),C+=n.dump+(n.condenseFlow?
'"':"")+":"+(n.condenseFlow?"":" "),Re(n,i,v,!1,!1)&&(C+=n.dump,p+=C))}n.tag=y,n.dump="{"+p+"}"}function an(n,i,s,p){let y="",S=n.tag,E=Object.keys(s);if(n.sortKeys===!0)E.sort();else if(typeof n.sortKeys==
"function")E.sort(n.sortKeys);else if(n.sortKeys)throw new o("sortKeys must be a boolean or a function");for(let T=0,C=E.length;T<C;T+=1){let _="";(!p||y!=="")&&(_+=ge(n,i));let v=E[T],Q=s[v];if(n.replacer&&
(Q=n.replacer.call(s,v,Q)),!Re(n,i+1,v,!0,!0,!0))continue;let B=n.tag!==null&&n.tag!=="?"||n.dump&&n.dump.length>1024;B&&(n.dump&&c===n.dump.charCodeAt(0)?_+="?":_+="? "),_+=n.dump,B&&(_+=ge(n,i)),Re(
n,i+1,Q,!0,B)&&(n.dump&&c===n.dump.charCodeAt(0)?_+=":":_+=": ",_+=n.dump,y+=_)}n.tag=S,n.dump=y||"{}"}function Fe(n,i,s){let p=s?n.explicitTypes:n.implicitTypes;for(let y=0,S=p.length;y<S;y+=1){let E=p[y];
if((E.instanceOf||E.predicate)&&(!E.instanceOf||typeof i=="object"&&i instanceof E.instanceOf)&&(!E.predicate||E.predicate(i))){if(s?E.multi&&E.representName?n.tag=E.representName(i):n.tag=E.tag:n.tag=
"?",E.represent){let T=n.styleMap[E.tag]||E.defaultStyle,C;if(m.call(E.represent)==="[object Function]")C=E.represent(i,T);else if(l.call(E.represent,T))C=E.represent[T](i,T);else throw new o("!<"+E.tag+
'> tag resolver accepts not "'+T+'" style');n.dump=C}return!0}}return!1}function Re(n,i,s,p,y,S,E){n.tag=null,n.dump=s,Fe(n,s,!1)||Fe(n,s,!0);let T=m.call(n.dump),C=p;p&&(p=n.flowLevel<0||n.flowLevel>
i);let _=T==="[object Object]"||T==="[object Array]",v,Q;if(_&&(v=n.duplicates.indexOf(s),Q=v!==-1),(n.tag!==null&&n.tag!=="?"||Q||n.indent!==2&&i>0)&&(y=!1),Q&&n.usedDuplicates[v])n.dump="*ref_"+v;else{
if(_&&Q&&!n.usedDuplicates[v]&&(n.usedDuplicates[v]=!0),T==="[object Object]")p&&Object.keys(n.dump).length!==0?(an(n,i,n.dump,y),Q&&(n.dump="&ref_"+v+n.dump)):(Oe(n,i,n.dump),Q&&(n.dump="&ref_"+v+" "+
n.dump));else if(T==="[object Array]")p&&n.dump.length!==0?(n.noArrayIndent&&!E&&i>0?ze(n,i-1,n.dump,y):ze(n,i,n.dump,y),Q&&(n.dump="&ref_"+v+n.dump)):(un(n,i,n.dump),Q&&(n.dump="&ref_"+v+" "+n.dump));else if(T===
"[object String]")n.tag!=="?"&&sn(n,n.dump,i,S,C);else{if(T==="[object Undefined]")return!1;if(n.skipInvalid)return!1;throw new o("unacceptable kind of an object to dump "+T)}if(n.tag!==null&&n.tag!==
"?"){let B=encodeURI(n.tag[0]==="!"?n.tag.slice(1):n.tag).replace(/!/g,"%21");n.tag[0]==="!"?B="!"+B:B.slice(0,18)==="tag:yaml.org,2002:"?B="!!"+B.slice(18):B="!<"+B+">",n.dump=B+" "+n.dump}}return!0}
function pn(n,i){let s=[],p=[];e(n,s,p);let y=p.length;for(let S=0;S<y;S+=1)i.duplicates.push(s[p[S]]);i.usedDuplicates=new Array(y)}function e(n,i,s){if(n!==null&&typeof n=="object"){let p=i.indexOf(
n);if(p!==-1)s.indexOf(p)===-1&&s.push(p);else if(i.push(n),Array.isArray(n))for(let y=0,S=n.length;y<S;y+=1)e(n[y],i,s);else{let y=Object.keys(n);for(let S=0,E=y.length;S<E;S+=1)e(n[y[S]],i,s)}}}function f(n,i){
i=i||{};let s=new Ce(i);s.noRefs||pn(n,s);let p=n;return s.replacer&&(p=s.replacer.call({"":p},"",p)),Re(s,0,p,!0,!0)?s.dump+`
`:""}return Vn.dump=f,Vn}var tr;function No(){if(tr)return fe;tr=1;let t=vo(),o=Io();function r(m,l){return function(){throw new Error("Function yaml."+m+" is removed in js-yaml 4. Use yaml."+l+" inst\
ead, which is now safe by default.")}}return fe.Type=he(),fe.Schema=rr(),fe.FAILSAFE_SCHEMA=sr(),fe.JSON_SCHEMA=fr(),fe.CORE_SCHEMA=dr(),fe.DEFAULT_SCHEMA=Qn(),fe.load=t.load,fe.loadAll=t.loadAll,fe.dump=
o.dump,fe.YAMLException=Ye(),fe.types={binary:gr(),float:pr(),map:lr(),null:cr(),pairs:Ar(),set:br(),timestamp:hr(),bool:ur(),int:ar(),merge:mr(),omap:yr(),seq:ir(),str:or()},fe.safeLoad=r("safeLoad",
"load"),fe.safeLoadAll=r("safeLoadAll","loadAll"),fe.safeDump=r("safeDump","dump"),fe}var Mo=No(),Ho=wo(Mo),{Type:xr,Schema:$i,FAILSAFE_SCHEMA:Di,JSON_SCHEMA:Bi,CORE_SCHEMA:Sr,DEFAULT_SCHEMA:Fi,load:ji,
loadAll:Rr,dump:Cr,YAMLException:Er,types:Xn,safeLoad:qi,safeLoadAll:Ki,safeDump:Ui}=Ho;var zn=Sr.extend({implicit:[Xn.merge],explicit:[Xn.binary]}),Po=new xr("tag:yaml.org,2002:yes-or-no",{kind:"scalar",resolve:t=>/^(y|Y|yes|Yes|YES|on|On|ON|n|N|no|No|NO|off|Off|OFF)$/.test(t),construct:t=>/^(y|on)/i.
test(t)}),$o={flux:{schema:zn,json:!0},strict:{schema:zn},helm:{schema:zn.extend({implicit:[Po]}),json:!0}},tn=class extends fn{};function _r(t,o){return typeof t!="object"||t===null?1:Te(o,t,()=>(o.set(
t,Number.POSITIVE_INFINITY),Object.values(t).reduce((r,m)=>r+_r(m,o),1)))}var Do=t=>/[\s[{,]&[^\s&]/.test(t)&&/[\s[{,]\*[^\s*]/.test(t);function Bo(t,o,r="flux"){let m;try{m=Rr(t,void 0,$o[r])}catch(l){
if(!(l instanceof Er))throw l;let d=l.reason.replace(/(alias|tag|handle|characters:) ["!].*/s,"$1");throw new tn(`${o}:${(l.mark?.line??0)+1} is not valid YAML: ${d}.`)}if(Do(t)&&_r(m,new Map)>dn.expandedNodes)
throw new fn(`${o}: its YAML aliases expand past the limit of ${dn.expandedNodes} values.`);return m.filter(l=>l!=null)}function Xi(t,o,r){try{return Bo(t,o,r)}catch(m){if(m instanceof tn)return[];throw m}}
var zi=t=>Cr(t,{lineWidth:-1,noRefs:!0,skipInvalid:!0});function Fo(t){let o=`unknown${Buffer.from(t).toString("hex")}x`;return o.padEnd(Math.ceil(o.length/4)*4,"x")}var kr=/unknown((?:[3-7][0-9a-f])+)(x{1,3})/g,Zn=t=>t.search(kr)>=0,jo=t=>t.replace(kr,(o,r)=>{
let m=Buffer.from(r,"hex").toString(),l=Fo(m);return/^\w+$/.test(m)&&o.startsWith(l)?`\${${m}}${o.slice(l.length)}`:o});function el(t){let o=JSON.stringify(t);return Zn(o)?JSON.parse(jo(o)):t}var nl=(t,o)=>t.
replace(/\$\{(\w+)(?::?[=-]([^}]*))?\}/g,(r,m,l="")=>String(ve(o,m)??l));var ne="it holds a database",De="it holds queued messages",ke="it owns a cloud resource",We="it holds backups",Ne="it holds the storage behind volumes or buckets",qo="it takes its namespaces, and ever\
ything in them",rn="it owns machines",wr=["spec.deletionPolicy=Orphan"],Lr="it is part of Flux's own installation",Or=["skip","detach-on-delete"].map(t=>`@serviceoperator.azure.com/reconcile-policy=${t}`),
Tr=["spec.terminationProtection=true","spec.termination_protection=true","@controllers.aiven.io/deletion-policy=Orphan"],Ko="alertsmanagement apimanagement app appconfiguration authorization batch cac\
he cdn cognitiveservices communication compute containerinstance containerregistry containerservice datafactory dataprotection dbformariadb dbformysql dbforpostgresql devices documentdb entra eventgri\
d eventhub insights keyvault kubernetesconfiguration kusto machinelearningservices managedidentity network network.frontdoor notificationhubs operationalinsights redhatopenshift resources search servi\
cebus signalrservice sql storage subscription synapse web",vr=[{group:"",kinds:"Namespace",reason:"it takes everything in it"},{group:"apiextensions.k8s.io",kinds:"CustomResourceDefinition",reason:"it\
 takes every object of its kind"},{group:"",kinds:"PersistentVolumeClaim PersistentVolume",reason:"it holds a volume's data"},{group:"apps",kinds:"StatefulSet",reason:"it runs stateful pods, and can t\
ake their claims"},{group:"snapshot.storage.k8s.io",kinds:"VolumeSnapshot VolumeSnapshotContent",reason:We},{group:"fluxcd.controlplane.io",kinds:"FluxInstance",reason:Lr},{group:"cluster.x-k8s.io",kinds:"\
Cluster MachineDeployment MachinePool",reason:rn},{group:"controlplane.cluster.x-k8s.io",kinds:"KubeadmControlPlane TalosControlPlane RKE2ControlPlane AWSManagedControlPlane",reason:"it owns a control\
 plane"},{group:"infrastructure.cluster.x-k8s.io",kinds:"AWSCluster AzureCluster AzureManagedControlPlane GCPCluster VSphereCluster OpenStackCluster",reason:"it owns a cluster's infrastructure"},{group:"\
postgresql.cnpg.io",kinds:"Cluster Database",reason:ne,safe:["spec.databaseReclaimPolicy=retain"]},{group:"acid.zalan.do",kinds:"postgresql",reason:ne},{group:"postgres-operator.crunchydata.com",kinds:"\
PostgresCluster",reason:ne},{group:"stackgres.io",kinds:"SGCluster SGShardedCluster",reason:ne},{group:"*.percona.com",kinds:"PerconaXtraDBCluster PerconaServerMongoDB PerconaPGCluster PerconaServerMy\
SQL",reason:ne},{group:"k8s.mariadb.com",kinds:"MariaDB Database",reason:ne},{group:"mysql.oracle.com",kinds:"InnoDBCluster",reason:ne},{group:"moco.cybozu.com",kinds:"MySQLCluster",reason:ne},{group:"\
planetscale.com",kinds:"VitessCluster",reason:ne},{group:"pingcap.com",kinds:"TidbCluster",reason:ne},{group:"crdb.cockroachlabs.com",kinds:"CrdbCluster",reason:ne},{group:"{mongodb.com,*.mongodb.com}",
kinds:"MongoDB MongoDBCommunity AtlasDeployment",reason:ne},{group:"{k8ssandra.io,cassandra.datastax.com}",kinds:"K8ssandraCluster CassandraDatacenter",reason:ne},{group:"scylla.scylladb.com",kinds:"S\
cyllaCluster",reason:ne},{group:"clickhouse.altinity.com",kinds:"ClickHouseInstallation",reason:ne},{group:"elasticsearch.k8s.elastic.co",kinds:"Elasticsearch",reason:ne},{group:"{opensearch.opster.io\
,opensearch.org}",kinds:"OpenSearchCluster",reason:ne},{group:"redis.redis.opstreelabs.in",kinds:"Redis RedisCluster RedisReplication",reason:ne},{group:"databases.spotahome.com",kinds:"RedisFailover",
reason:ne},{group:"dragonflydb.io",kinds:"Dragonfly",reason:ne},{group:"kubedb.com",kinds:"*",reason:ne},{group:"kafka.strimzi.io",kinds:"Kafka KafkaNodePool KafkaTopic",reason:De},{group:"cluster.red\
panda.com",kinds:"Redpanda Topic",reason:De},{group:"rabbitmq.com",kinds:"RabbitmqCluster Queue Vhost",reason:De},{group:"jetstream.nats.io",kinds:"Stream KeyValue ObjectStore",reason:De},{group:"ceph\
.rook.io",kinds:"CephCluster CephBlockPool CephFilesystem CephObjectStore",reason:Ne},{group:"longhorn.io",kinds:"Volume BackupVolume BackingImage Node",reason:Ne},{group:"longhorn.io",kinds:"Backup S\
napshot SystemBackup BackupBackingImage",reason:We},{group:"piraeus.io",kinds:"LinstorCluster",reason:Ne},{group:"minio.min.io",kinds:"Tenant",reason:Ne},{group:"objectbucket.io",kinds:"ObjectBucketCl\
aim ObjectBucket",reason:Ne},{group:"objectstorage.k8s.io",kinds:"BucketClaim Bucket",reason:Ne},{group:"velero.io",kinds:"Backup BackupStorageLocation",reason:We},{group:"postgresql.cnpg.io",kinds:"B\
ackup",reason:We},{group:"kubevirt.io",kinds:"VirtualMachine",reason:"it is a virtual machine, with its disks"},{group:"cdi.kubevirt.io",kinds:"DataVolume",reason:"it holds a volume's data"},{group:"a\
piextensions.crossplane.io",kinds:"CompositeResourceDefinition",reason:"it takes every composite resource of its kind"},{group:"pkg.crossplane.io",kinds:"Provider",reason:"it takes the CRDs of its clo\
ud resources"},{group:"{*.upbound.io,*.{aws,gcp,azure,sql}.crossplane.io,*.{aws,gcp,azure,sql}.m.crossplane.io}",kinds:"*",except:"ProviderConfig ClusterProviderConfig",reason:ke,safe:wr},{group:"*.se\
rvices.k8s.aws",kinds:"*",reason:ke,safe:["@services.k8s.aws/deletion-policy=retain"]},{group:"*.cnrm.cloud.google.com",kinds:"*",except:"ConfigConnector ConfigConnectorContext",reason:ke,safe:["@cnrm\
.cloud.google.com/deletion-policy=abandon"]},{group:`{${Ko.replaceAll(" ",",")}}.azure.com`,kinds:"*",reason:ke,safe:Or},{group:"monitor.azure.com",kinds:"Account",reason:ke,safe:Or},{group:"container\
storage.azure.com",kinds:"StoragePool",reason:Ne},{group:"pulumi.com",kinds:"Stack",reason:ke,safe:["spec.destroyOnFinalize!=true"]},{group:"capsule.clastix.io",kinds:"Tenant",reason:qo,safe:["spec.pr\
eventDeletion=true"]},{group:"hnc.x-k8s.io",kinds:"SubnamespaceAnchor",reason:"it takes its subnamespace, and everything in it"},{group:"project.openshift.io",kinds:"Project ProjectRequest",reason:"it\
 takes its Namespace, and everything in it"},{group:"karpenter.sh",kinds:"NodePool Provisioner NodeClaim Machine",reason:rn},{group:"metal3.io",kinds:"BareMetalHost",reason:"its host is deprovisioned",
safe:["@baremetalhost.metal3.io/detached=*"]},{group:"machine.openshift.io",kinds:"MachineSet Machine",reason:rn},{group:"{provisioning,management}.cattle.io",kinds:"Cluster",reason:"it owns a cluster"},
{group:"hive.openshift.io",kinds:"ClusterDeployment",reason:"it owns a cluster",safe:["spec.preserveOnDelete=true"]},{group:"hive.openshift.io",kinds:"ClusterPool ClusterClaim MachinePool",reason:rn},
{group:"platform.confluent.io",kinds:"Kafka KafkaTopic KRaftController Zookeeper",reason:De},{group:"aiven.io",kinds:"Kafka KafkaTopic",reason:De,safe:Tr},{group:"aiven.io",kinds:"PostgreSQL MySQL Red\
is Valkey OpenSearch Clickhouse ClickhouseDatabase Cassandra AlloyDBOmni Database Grafana Flink Project",reason:ne,safe:Tr},{group:"apps.kubeblocks.io",kinds:"Cluster",reason:ne,safe:["spec.terminatio\
nPolicy=DoNotTerminate","spec.terminationPolicy=Halt"]},{group:"dataprotection.kubeblocks.io",kinds:"Backup",reason:We,safe:["spec.deletionPolicy=Retain"]},{group:"app.redislabs.com",kinds:"RedisEnter\
priseCluster RedisEnterpriseDatabase RedisEnterpriseActiveActiveDatabase",reason:ne},{group:"infra.contrib.fluxcd.io",kinds:"Terraform",reason:ke,safe:["spec.destroyResourcesOnDeletion=false"]},{group:"\
app.terraform.io",kinds:"Workspace Module",reason:ke}],Uo="Bucket StorageBucket StorageAccount DBInstance DBCluster RDSInstance SQLInstance SQLDatabase SpannerInstance BigQueryDataset FlexibleServer F\
lexibleServersDatabase ResourceGroup Table Vault",on=(t,o)=>(t??"").split(" ").includes(o),Go=new Map,Ir=({group:t,kind:o})=>Te(Go,`${t}/${o}`,()=>vr.find(r=>(on(r.kinds,o)||r.kinds==="*"&&!on(r.except,
o))&&we(r.group,t)));function cl(t){if(!t.body.metadata)return;let{safe:o}=Ir(t)??{},r=o===wr?rt(it(t),"managementPolicies"):[];return r.length>0&&!r.includes("*")?r.includes("Delete")?void 0:"spec.ma\
nagementPolicies":o?.find(m=>{let[,l="",d,u]=/^(.*?)(!?)=(.*)$/.exec(m)??[],c=l.startsWith("@")?ve(t.body,"metadata","annotations",l.slice(1)):ve(t.body,...l.split("."));return Zn(String(c))?!1:u==="*"?
c!==void 0:String(c)===u!=!!d})}function Nr(t){let{group:o,kind:r,apiVersion:m,partOfFlux:l,holds:d}=t;if(l)return Lr;if(!t.safeBy)return m!==void 0||o!==""?d??Ir(t)?.reason:vr.find(({kinds:u})=>on(u,
r))?.reason??(on(Uo,r)?ke:void 0)}var Yo={"app.kubernetes.io/part-of":"flux-prune-guard"},ul=t=>Object.entries(Yo).every(([o,r])=>hn(t,o)===r)?"it is part of the gate, without which the source stays p\
inned":void 0;var Wo={maxDeletions:5,maxDeletionPercentage:10,maxTotalDeletions:20},Vo={forbidden:"block",protected:"block",emptied:"block",unseen:"block","scale-down":"block","max-total":"block","max-deletions":"b\
lock","max-percentage":"block","in-use":"warn",uninstalled:"warn",ineffective:"warn","cluster-removed":"warn","left-running":"warn","protection-lifted":"warn",paused:"warn",resumed:"warn","dead-patter\
n":"warn","unknown-variable":"warn","unseen-change":"warn"};function Qo({owner:t,object:o,...r}){let{kind:m,name:l,namespace:d}=o??r;return m==="Namespace"?l:d||t?.namespace}var Mr=(t,o)=>`${t}:${o?He(
o):""}`;function Jn(t,o,r){let{cluster:m,owner:l}=o,d=l?.kind==="Kustomization"?l:r;return(t.cluster===void 0||en(t.cluster,m))&&(t.namespace===void 0||we(t.namespace,Qo(o)??""))&&(t.owner===void 0||l!==
void 0&&_n(t.owner,m,l))&&(t.kustomization===void 0||d?.kind==="Kustomization"&&we(t.kustomization,`${d.namespace}/${d.name}`))}function gl(t,o=[]){let r=new Map(o.map(d=>[Mr(d.cluster,d.owner),d.declaredBy])),
m=new Map,l=(t.overrides??[]).map((d,u)=>({values:d,prefix:`overrides[${u}].`}));return d=>{let u=l.filter(({values:c})=>Jn(c,d,r.get(Mr(d.cluster,d.owner))));return Te(m,u.map(({prefix:c})=>c).join(),
()=>{let c=[{values:t,prefix:""},...u],x=a=>{let h=c.findLast(({values:R})=>R[a]!==void 0);return{value:h?.values[a]??Wo[a],key:`${h?.prefix??""}${a}`}};return{limits:{maxDeletions:x("maxDeletions"),maxDeletionPercentage:x(
"maxDeletionPercentage"),maxTotalDeletions:x("maxTotalDeletions")},levels:Object.assign({},Vo,...c.map(({values:a})=>a.rules)),protect:[...t.protect??[],...u.findLast(a=>a.values.protect)?.values.protect??
[]],forbid:c.flatMap(({values:a})=>a.forbid??[]),approvers:c.findLast(({values:a})=>a.approvers)?.values.approvers??[],ignore:c.findLast(({values:a})=>a.ignore)?.values.ignore??[],ownLimit:u.some(({values:a})=>a.
maxDeletions!==void 0&&(a.kustomization??a.namespace??a.owner)!==void 0)}})}}var yl=(t,o)=>Object.assign({},t.variables,...(t.overrides??[]).filter(r=>Jn(r,{cluster:o})).map(({variables:r})=>r)),Al=(t,o)=>(t.
overrides?.findLast(r=>r.fluxVersion&&Jn(r,{cluster:o}))??t).fluxVersion?.toString(),bl=({overrides:t=[]},o)=>t.flatMap(({cluster:r},m)=>r&&!r.includes("@")&&!o.some(l=>en(r,l))?[`The policy's overrid\
es[${m}] is for the cluster ${r}, and none has that name.`]:[]),Xo=(t,o)=>t.ignore.some(r=>kn(r,o));function xl(t,o){if(Xo(t,o))return;let r=t.protect.some(m=>kn(m,o));return Nr(o)??(r?"the policy's `\
protect` lists it":void 0)}export{zo as a,Te as b,Zo as c,dn as d,ei as e,Pr as f,$r as g,ri as h,oi as i,ot as j,ii as k,li as l,He as m,Dr as n,Br as o,Fr as p,si as q,ci as r,ui as s,ai as t,pi as u,it as v,jr as w,hn as x,fi as y,
qr as z,Kr as A,di as B,gi as C,yi as D,Ai as E,bi as F,xi as G,Si as H,wt as I,Li as J,en as K,_n as L,Mi as M,Hi as N,kn as O,Ho as P,Rr as Q,Cr as R,tn as S,Do as T,Bo as U,Xi as V,zi as W,Fo as X,
Zn as Y,jo as Z,el as _,nl as $,cl as aa,Nr as ba,Yo as ca,ul as da,Wo as ea,Mr as fa,Jn as ga,gl as ha,yl as ia,Al as ja,bl as ka,Xo as la,xl as ma};
