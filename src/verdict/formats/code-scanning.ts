// The findings as SARIF 2.1.0, and as GitLab's Code Quality report.

import { uniq } from "es-toolkit";
import manifest from "../../../package.json" with { type: "json" };
import { MARKER } from "../../model/marker.ts";
import { idOf, keyOf, type ObjectRef } from "../../model/objects.ts";
import { encodePath, type Location, POLICY_FILE } from "../../model/paths.ts";
import { digest } from "../../model/text.ts";
import type { Report } from "../verdict.ts";
import { describeData } from "./data.ts";

interface Entry {
  readonly rule: string;
  readonly level: "error" | "block" | "warn" | "declared";
  readonly message: string;
  readonly at: Location;
  readonly fingerprint: string;
}

/** The report's errors and findings. Errors are included, because an empty list would read as a pass. */
function scanEntries({ errors, findings, removals }: Report): Entry[] {
  const facts = new Map(removals.map((removal) => [`${removal.cluster} ${keyOf(removal)}`, removal.data]));
  const dataOf = (cluster: string, object: ObjectRef | undefined): string => {
    const data = object && facts.get(`${cluster} ${keyOf(object)}`);
    return data ? ` Data: ${describeData(data)}.` : "";
  };
  // Both formats demand a file and a line. A finding that no single edit causes points to the policy file.
  const policy = { file: POLICY_FILE, line: 1 };
  const seen = new Map<string, number>();
  // The fingerprint leaves out counts, line numbers and wording, so that code scanning sees the same finding after each
  // push.
  const fingerprintOf = (...identity: unknown[]): string => {
    const key = digest(identity);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return digest(key, seen.get(key));
  };
  return [
    ...errors.map(
      (message): Entry => ({ rule: "error", level: "error", message, at: policy, fingerprint: fingerprintOf() }),
    ),
    ...findings.map(
      ({ rule, level, declared, message, cluster, owner, object, edit }): Entry => ({
        rule,
        level: declared ? "declared" : level,
        message: cluster ? `${message}${dataOf(cluster, object)} In ${cluster}.` : message,
        at: edit ?? policy,
        fingerprint: fingerprintOf(rule, cluster, owner && idOf(owner), object && keyOf(object)),
      }),
    ),
  ];
}

const SARIF_LEVELS = { error: "error", block: "error", warn: "warning", declared: "note" } as const;
const SEVERITIES = { error: "blocker", block: "critical", warn: "minor", declared: "info" } as const;

function helpFor(rule: string): string {
  if (rule === "error") return "Mend what the message names, and run the check again.";
  if (rule === "forbidden") return `Keep the object, or take it out of forbid in ${POLICY_FILE} in an earlier merge.`;
  if (rule === "approval") return `Ask one of the approvers in ${POLICY_FILE} to approve the present head.`;
  return `If this is a mistake, undo the edit. If it blocks and you mean it, add a commit that says "${MARKER}". The job's report has the command.`;
}

export function sarifOf(report: Report): unknown {
  const entries = scanEntries(report);
  const rules = uniq(entries.map(({ rule }) => rule)).map((id) => ({
    id,
    shortDescription: { text: `flux-prune-guard: ${id}` },
    fullDescription: {
      text:
        id === "error"
          ? "The check could not finish, so what Flux would delete is not known."
          : `The rule ${id} applies to what Flux will do once this change merges.`,
    },
    help: { text: helpFor(id) },
  }));
  const results = entries.map(({ rule, level, message, at, fingerprint }) => ({
    ruleId: rule,
    level: SARIF_LEVELS[level],
    // In a SARIF message, brackets make a link and braces a placeholder, so escape both.
    message: { text: message.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: encodePath(at.file), uriBaseId: "%SRCROOT%" },
          region: { startLine: at.line },
        },
      },
    ],
    // GitHub ignores every fingerprint but primaryLocationLineHash.
    partialFingerprints: { "fluxPruneGuard/v1": fingerprint, primaryLocationLineHash: fingerprint },
    suppressions: level === "declared" ? [{ kind: "external", justification: MARKER }] : undefined,
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: manifest.name, version: manifest.version, rules } },
        invocations: [{ executionSuccessful: report.verdict !== "error" }],
        results,
        properties: { verdict: report.verdict, counts: report.counts },
      },
    ],
  };
}

export const codeQualityOf = (report: Report): unknown =>
  scanEntries(report).map(({ rule, level, message, at, fingerprint }) => ({
    check_name: rule,
    description: message,
    fingerprint,
    severity: SEVERITIES[level],
    location: { path: at.file, lines: { begin: at.line } },
  }));
