import { stripVTControlCharacters } from "node:util";
import { GuardError } from "../../model/errors.ts";
import { type ObjectRef, refOf } from "../../model/objects.ts";
import type { OwnerRef } from "../../model/owners.ts";
import { clip } from "../../model/text.ts";
import { quote } from "../../system/secrets.ts";

/** One line of a diff. Flux's text names no API group. */
export interface ChangeEntry extends OwnerRef {
  readonly group?: string;
  readonly action: "created" | "deleted" | "other";
}

export interface Diff {
  readonly entries: readonly ChangeEntry[];
  /** Nothing but the exit code says that flux finished, so the text may have been cut. */
  readonly unconfirmed?: boolean;
}

export const UNCONFIRMED =
  "The diff lacks flux's closing line, so it may be cut short or hide an error. Save both streams with 2>&1.";

export const entryRef = (entry: ChangeEntry): ObjectRef => refOf({ ...entry, group: entry.group ?? "" });

const CLOSING_LINE = /^(⚠\uFE0F? )?identified at least one change, exiting with non-zero exit code$/;
const CHANGE_LINE = /^► (.+) (created|deleted|drifted|skipped)$/s;
const CHILD_LINE = /^📁 Kustomization\/[^/]+\/[^/]+ changed$/;
const SPINNER_LINE = /^[^►]{0,8}Kustomization diffing\.\.\.(: [a-z -]+)?$/;
/** In a drift body, the line under a field path: dyff's word for what happened to the field. */
const DRIFT_LABEL = /^(±|⇆|[+-] ).*\b(chang|added|removed)/;
const DRIFT_VALUE = /^(\s|[+-]( |$))/;

export function parseSubject(subject: string): OwnerRef | undefined {
  const [kind = "", ...rest] = subject.split("/");
  const name = rest.pop();
  const [namespace = "", ...extra] = rest;
  const valid = /^[A-Za-z][A-Za-z0-9-]*$/.test(kind) && /^[a-z0-9-]*$/.test(namespace) && extra.length === 0;
  return valid && name !== undefined ? { kind, namespace, name } : undefined;
}

const ADVICE: readonly [RegExp, string][] = [
  [
    /connection refused|no such host|i\/o timeout|no route to host/,
    "The cluster cannot be reached: check the kubeconfig.",
  ],
  [/provide credentials|Unauthorized/, "The cluster refused the token: it is wrong, or has expired."],
  [
    /forbidden/i,
    "flux diff needs get, patch and create on every kind that it builds, so a read-only token cannot run it. " +
      "The default check needs no cluster, and --live-inventory only reads.",
  ],
  [/invalid resource path/, "The path is not a directory of this checkout."],
  [
    /dry-run failed|namespaces ".*" not found/,
    "After one failed dry run flux prints no removals. The default check needs no dry run.",
  ],
];

function refuseFailure(lines: readonly string[], exitCode: number | undefined, secrets: () => string[]): void {
  const failure = lines.find((line) => line.startsWith("✗"));
  if (failure) {
    const advice = ADVICE.find(([symptom]) => symptom.test(failure))?.[1] ?? "";
    throw new GuardError(`flux diff failed: ${quote(failure.slice(1), 800, secrets())}\n${advice}`.trim());
  }
  if (lines.some((line) => line.startsWith("Build cancelled"))) {
    throw new GuardError("flux diff was interrupted (Build cancelled), so its output is incomplete. Run it again.");
  }
  const remote = lines.find((line) => /^⚠.* skipped: diff not supported for remote clusters$/.test(line));
  if (remote) throw new GuardError(`flux diff left out a remote cluster: ${clip(remote, 300)}. Use the default check.`);
  if (exitCode !== undefined && exitCode > 1) throw new GuardError(`flux diff failed with exit code ${exitCode}.`);
}

/** Reads the change lines, and skips the details under a drifted object. Any other line is an error. */
function readEntries(lines: readonly string[]): { entries: ChangeEntry[]; changes: number } {
  const entries: ChangeEntry[] = [];
  let changes = 0;
  let inBody = false;
  for (const [index, line] of lines.entries()) {
    // The line is not quoted: in a drift body it may be a Secret's value.
    const refuse = (): never => {
      throw new GuardError(
        `Line ${index + 1} of the diff is not in a form that flux diff is known to print, so no count can be ` +
          "trusted. Save flux's own output and nothing else: flux diff kustomization … >diff.txt 2>&1",
      );
    };
    const [, subject = "", action] = CHANGE_LINE.exec(line) ?? [];
    if (action) {
      const ref = parseSubject(subject);
      if (!ref || subject.includes("►") || (!ref.name && action !== "skipped")) return refuse();
      entries.push({ ...ref, action: action === "created" || action === "deleted" ? action : "other" });
      if (action !== "skipped") changes++;
      inBody = action === "drifted";
    } else if (CHILD_LINE.test(line)) {
      changes++;
      inBody = false;
    } else if (inBody && line !== "") {
      const isPath = lines[index - 1] === "" && DRIFT_LABEL.test(lines[index + 1] ?? "") && !/^[►📁⚠]/u.test(line);
      // The details of a drifted object end in a blank line. If they run straight into a change line or the end of the
      // text, the output is damaged, and this line may be what is left of a removal.
      const runsOn =
        lines[index + 1] !== "" && (CHANGE_LINE.test(lines[index + 1] ?? "") || index === lines.length - 1);
      if (runsOn || !(isPath || DRIFT_VALUE.test(line) || DRIFT_LABEL.test(line))) refuse();
    } else if (line !== "" && !(entries.length === 0 && SPINNER_LINE.test(line.split("\r").at(-1) ?? ""))) {
      refuse();
    }
  }
  return { entries, changes };
}

/** Reads both streams of `flux diff kustomization`. A failed or partial run is an error, never an empty diff. */
export function parseDiffText(output: string, exitCode?: number, secrets: () => string[] = () => []): Diff {
  // LF only: a drifted value can hold CR and U+2028.
  const lines = stripVTControlCharacters(output)
    .split("\n")
    .map((line) => (/^[►📁]/u.test(line) ? line.trimEnd() : line.replace(/\r+$/, "")));
  refuseFailure(lines, exitCode, secrets);

  const last = lines.findLastIndex((line) => line.trim() !== "");
  const closed = CLOSING_LINE.test(lines[last]?.trimEnd() ?? "");
  const { entries, changes } = readEntries(closed ? lines.slice(0, last) : lines);
  if (!closed && exitCode === undefined) {
    throw new GuardError(
      "Nothing in this text shows that flux diff finished, and a failed run can look like a clean one. " +
        "Pass its exit code as --diff-exit-code (the input diff-exit-code), and save both streams with 2>&1.",
    );
  }
  if (exitCode === 0 && (closed || changes > 0)) {
    throw new GuardError(
      "The diff lists changes, but its exit code is 0. Pass the code of flux itself, not of a pipe.",
    );
  }
  if (exitCode !== 0 && changes === 0) {
    throw new GuardError("flux diff exited with 1 and listed no change, so it failed. Save both streams with 2>&1.");
  }
  return { entries, unconfirmed: !closed && exitCode !== 0 };
}
