// The commands as plain functions, for the library and the MCP server. The caller opens the session that each runs in.

import { audit } from "../../commands/audit/audit.ts";
import type { Audit } from "../../commands/audit/types.ts";
import { check } from "../../commands/check/check.ts";
import { fleetAt } from "../../commands/fleet.ts";
import { protect } from "../../commands/protect/protect.ts";
import type { ProtectRequest, ProtectResult } from "../../commands/protect/types.ts";
import { replay } from "../../commands/replay/replay.ts";
import type { Replay } from "../../commands/replay/types.ts";
import { stage } from "../../commands/stage/stage.ts";
import type { StageRequest, StageResult } from "../../commands/stage/types.ts";
import { localSubject, openAt } from "../../commands/subject.ts";
import { messageOf } from "../../system/secrets.ts";
import { errorReport, type Report } from "../../verdict/verdict.ts";
import {
  type AuditOptions,
  type CheckOptions,
  type CommonOptions,
  optionsFrom,
  type ReplayOptions,
} from "./options.ts";

/** The value that `--format json` prints. */
const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export async function callCheck(given: CheckOptions): Promise<Report> {
  try {
    const options = optionsFrom("check", given);
    return asJson(await check(options, await localSubject(options, given)));
  } catch (error) {
    return asJson(errorReport(messageOf(error)));
  }
}

export async function callAudit(given: AuditOptions): Promise<Audit> {
  const options = optionsFrom("audit", given);
  return asJson(await audit(options, await fleetAt(options, ...(await openAt(options, given.head)), given.branch)));
}

export const callReplay = async (given: ReplayOptions): Promise<Replay> =>
  asJson(await replay(optionsFrom("replay", given), given));

export const callStage = async (given: CommonOptions & StageRequest): Promise<StageResult> =>
  asJson(await stage(optionsFrom("stage", given), { ...given, write: false }));

export const callProtect = async (
  given: CommonOptions,
  request: Omit<ProtectRequest, "write">,
): Promise<ProtectResult> => asJson(await protect(optionsFrom("protect", given), { ...request, write: false }));
