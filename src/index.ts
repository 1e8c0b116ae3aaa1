import type * as Api from "./api.d.ts";
import { rethrowMasked } from "./errors.ts";
import { callAudit, callCheck, callReplay } from "./library/calls.ts";
import { inSession } from "./session.ts";

export const check: typeof Api.check = (options = {}) =>
  inSession({ signal: options.signal }, () => callCheck(options));

export const audit: typeof Api.audit = (options = {}) =>
  inSession({ signal: options.signal }, () => callAudit(options).catch(rethrowMasked));

export const replay: typeof Api.replay = (options = {}) =>
  inSession({ signal: options.signal }, () => callReplay(options).catch(rethrowMasked));
