import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import"./chunk-75L2N3MQ.js";import{inert,sections}from"./chunk-SOXI363C.js";import"./chunk-24CGSLKS.js";import"./chunk-MVQG27HC.js";import"./chunk-7QDH5HX5.js";import"./chunk-LYRW3LCB.js";
import"./chunk-JLKOASNU.js";import"./chunk-ACFJ44XA.js";import{idOf}from"./chunk-L3RCW4LZ.js";import{sample,uniq}from"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var namesOf=objects=>sample(uniq(objects.map(idOf)),20);function renderProtectText({rule,failures,matches,others,files,diff,written,undo,notes},paint){if(rule)return rule;if(failures.length>0)return sections(
[...failures.map(line=>paint("red",inert(line))),"Nothing was written."]);let state=undo?"unprotected":"protected",next=undo?"Commit it.":"Merge it on its own, and let Flux apply it before any removal\
.";return[...files.length===0?[matches.length>0?`Already ${state}: ${namesOf(matches)}.`:"No irreplaceable object was found."]:[`In a build with this edit, these are ${state}: ${namesOf(matches)}.`,others.
length>0?`The edit also reaches ${namesOf(others)}.`:"It reaches no other object.",written?`Wrote ${sample(files,20)}. ${next}`:`Make it with --write, or with git apply. ${next}`],...notes].map(line=>`${paint(
"dim",`# ${inert(line)}`)}
`).join("")+diff}export{renderProtectText};
