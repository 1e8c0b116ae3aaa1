import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderText}from"./shared-system-memory.js";import{EXIT_CODES,renderMarkdown}from"./shared-doors-cli-check.js";var outputOf=report=>({exitCode:EXIT_CODES[report.verdict],json:report,report,text:paint=>renderText(report,paint),markdown:()=>renderMarkdown(report)});export{outputOf};
