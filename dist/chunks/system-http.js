import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DroppedError,follow,proxyFor,send,trusted}from"./shared-doors-cli-check.js";import"./shared-helpers.js";export{DroppedError,follow,proxyFor,send,trusted};
