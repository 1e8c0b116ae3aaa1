// The commands as functions of a caller's options. Each runs in whatever session the caller has opened.

import type { AuditOptions, CheckOptions, CommonOptions, ReplayOptions } from "../api.d.ts";
import type { Audit } from "../audit/types.ts";
import { audit } from "../commands/audit.ts";
import { check } from "../commands/check.ts";
import { fleetAt } from "../commands/fleet.ts";
import { protect } from "../commands/protect.ts";
import { replay } from "../commands/replay.ts";
import { localSubject, openAt } from "../commands/subject.ts";
import { messageOf } from "../errors.ts";
import type { Report } from "../policy/verdict.ts";
import { errorReport } from "../policy/verdict.ts";
import type { ProtectRequest, ProtectResult } from "../protect/types.ts";
import type { Replay } from "../replay/types.ts";
import { optionsFrom } from "./options.ts";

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

export async function callReplay(given: ReplayOptions): Promise<Replay> {
  const options = optionsFrom("replay", given);
  const [repository, head] = await openAt(options, given.head ?? "HEAD");
  return asJson(await replay(options, repository, { ...given, head, last: options.last }, () => {}));
}

export async function callProtect(
  given: CommonOptions,
  request: Omit<ProtectRequest, "write">,
): Promise<ProtectResult> {
  const options = optionsFrom("protect", given);
  return asJson(await protect(options, ...(await openAt(options, undefined)), { ...request, write: false }));
}
