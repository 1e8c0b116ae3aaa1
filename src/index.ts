import type * as Api from "./doors/library/api.d.ts";
import { callAudit, callCheck, callReplay } from "./doors/library/calls.ts";
import { rethrowMasked } from "./system/secrets.ts";
import { inSession } from "./system/session.ts";

export const check: typeof Api.check = (options = {}) =>
  inSession({ signal: options.signal }, () => callCheck(options));

export const audit: typeof Api.audit = (options = {}) =>
  inSession({ signal: options.signal }, () => callAudit(options).catch(rethrowMasked));

export const replay: typeof Api.replay = (options = {}) =>
  inSession({ signal: options.signal }, () => callReplay(options).catch(rethrowMasked));
