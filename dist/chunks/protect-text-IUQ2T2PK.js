import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import"./chunk-4EPXNRJE.js";import{inert,sections}from"./chunk-SOXI363C.js";import"./chunk-LFN3WWBR.js";import"./chunk-2MT2NR4S.js";import"./chunk-LEQVNUGM.js";import"./chunk-OYHB2E5F.js";
import"./chunk-JSXNDOA2.js";import"./chunk-6HDRXNXE.js";import{idOf,sample,uniq}from"./chunk-XFFNB4JD.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var namesOf=objects=>sample(uniq(objects.map(idOf)),20);function renderProtectText({rule,failures,matches,others,files,diff,written,undo,notes},paint){if(rule)return rule;if(failures.length>0)return sections(
[...failures.map(line=>paint("red",inert(line))),"Nothing was written."]);let state=undo?"unprotected":"protected",next=undo?"Commit it.":"Merge it on its own, and let Flux apply it before any removal\
.";return[...files.length===0?[matches.length>0?`Already ${state}: ${namesOf(matches)}.`:"No irreplaceable object was found."]:[`In a build with this edit, these are ${state}: ${namesOf(matches)}.`,others.
length>0?`The edit also reaches ${namesOf(others)}.`:"It reaches no other object.",written?`Wrote ${sample(files,20)}. ${next}`:`Make it with --write, or with git apply. ${next}`],...notes].map(line=>`${paint(
"dim",`# ${inert(line)}`)}
`).join("")+diff}export{renderProtectText};
