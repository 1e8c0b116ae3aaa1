import type { Audit } from "./commands/audit/types.ts";
import type { Replay } from "./commands/replay/types.ts";
import { callAudit, callCheck, callReplay } from "./doors/library/calls.ts";
import type { AuditOptions, CheckOptions, ReplayOptions } from "./doors/library/options.ts";
import { rethrowMasked } from "./system/secrets.ts";
import { inSession } from "./system/session.ts";
import type { Report } from "./verdict/verdict.ts";

export type { Audit as AuditReport } from "./commands/audit/types.ts";
export type { Replay as ReplayReport } from "./commands/replay/types.ts";
export type {
  AuditOptions,
  CheckOptions,
  CommonOptions,
  JudgingOptions,
  ReplayOptions,
} from "./doors/library/options.ts";
export type { ObjectRef } from "./model/objects.ts";
export type { OwnerRef } from "./model/owners.ts";
export type { Location } from "./model/paths.ts";
export type { JudgedRemoval as Removal } from "./verdict/rules.ts";
export type { Coverage, Finding, Report, Verdict } from "./verdict/verdict.ts";

/** What merging a change will make Flux delete. A check that cannot be made gives the verdict `error`. */
export const check = (options: CheckOptions = {}): Promise<Report> =>
  inSession({ signal: options.signal }, () => callCheck(options));

/** Finds the objects that one mistaken edit could delete today. It rejects if the audit cannot be made. */
export const audit = (options: AuditOptions = {}): Promise<Audit> =>
  inSession({ signal: options.signal }, () => callAudit(options).catch(rethrowMasked));

/** The policy's verdict on each commit of the branch. It rejects if no commit can be judged. */
export const replay = (options: ReplayOptions = {}): Promise<Replay> =>
  inSession({ signal: options.signal }, () => callReplay(options).catch(rethrowMasked));
