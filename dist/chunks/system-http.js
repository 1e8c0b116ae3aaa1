import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DroppedError,SilenceError,follow,proxyFor,send,trusted}from"./shared-doors-cli-check.js";import"./shared-helpers.js";export{DroppedError,SilenceError,follow,proxyFor,send,trusted};
