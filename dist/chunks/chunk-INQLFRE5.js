import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var n=class extends Error{},s=class extends n{};function o(e){let t=e instanceof Error?e.message:String(e);return/ENOSPC|no space left on device/i.test(t)?"The disk is full, so the check could not fin\
ish. Free some space, or point TMPDIR at a larger disk.":t}function i(e){if(!(e instanceof n&&!(e instanceof s)))throw e}export{n as a,s as b,o as c,i as d};
