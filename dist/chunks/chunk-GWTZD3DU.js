import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var AUDIT_RULES=["ineffective","unprotected","dead-pattern","paused","unseen"];export{AUDIT_RULES};
