import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{CANDIDATES_TITLE,WARNINGS_TITLE,candidateLists,commitLists,replayFacts,replayHeadline,restoredOf,rulesOfCommit,shortId,suggestionOf,warningRows}from"./chunk-7ZFYXJO2.js";import{bar,cut}from"./chunk-LI2FIG4L.js";
import"./chunk-75L2N3MQ.js";import{indented,inert,sections,table}from"./chunk-SOXI363C.js";import"./chunk-24CGSLKS.js";import"./chunk-MVQG27HC.js";import"./chunk-7QDH5HX5.js";
import"./chunk-LYRW3LCB.js";import"./chunk-JLKOASNU.js";import"./chunk-ACFJ44XA.js";import"./chunk-L3RCW4LZ.js";import{clip,oneLine,plural}from"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";
import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var MOST_COMMITS=200,MOST_ERRORS=10;function commits(title,all,paint){let{shown,more}=cut(all,all[0]?.error?MOST_ERRORS:MOST_COMMITS),rows=shown.map(commit=>[shortId(commit.id),commit.time.slice(0,10),
clip(commit.subject,50)||" ",commit.error?"":plural(commit.removals,"object"),rulesOfCommit(commit)]),lines=table(rows).flatMap((line,index)=>{let commit=shown[index],remark=commit.error?clip(oneLine(
commit.error),200):restoredOf(commit);return[line,paint(commit.error?"dim":"red",remark&&`    ${inert(remark)}`)]});return[paint("bold",title),...lines,more]}function candidates(replay,paint){let lists=candidateLists(
replay),most=Math.max(...lists.flatMap(([,list])=>list.map(({stopped})=>stopped))),rows=lists.flatMap(([limit,list])=>list.map(({value,current,stopped,accidentsStopped},index)=>[index===0?limit:" ",`${value}${current?
" (now)":""}`,bar(stopped,most,20),String(stopped),replay.counts.likelyAccidents?`${accidentsStopped} of ${plural(replay.counts.likelyAccidents,"likely accident")}`:""]));return[paint("bold",CANDIDATES_TITLE),
...table(rows)]}function renderReplayText(replay,paint){let{text,yaml}=suggestionOf(replay);return sections([paint("bold",replayHeadline(replay)),replayFacts(replay)],...commitLists(replay).map(([title,
list])=>commits(title,list,paint)),candidates(replay,paint),warningRows(replay).length>0?[paint("bold",WARNINGS_TITLE),...table(warningRows(replay))]:[],[`${paint("bold","Suggested policy.")} ${text}`,
...indented(yaml,"    ").map(line=>paint("cyan",line))],replay.notes.map(note=>paint("dim",note)))}export{renderReplayText};
