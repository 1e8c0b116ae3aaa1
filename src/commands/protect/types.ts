import type { ObjectRef } from "../../model/objects.ts";
import type { Given, PROTECT } from "../flags.ts";
import type { RuleForm } from "./cluster-rules.ts";

export interface ProtectRequest
  extends Pick<Given<typeof PROTECT>, "cluster" | "irreplaceable" | "orphan" | "undo" | "write"> {
  readonly patterns: readonly string[];
  readonly as?: RuleForm;
}

export interface ProtectedObject extends ObjectRef {
  readonly cluster: string;
}

export interface ProtectResult {
  readonly schemaVersion: 1;
  /**
   * `pass`: in a build of the edited files, every match is protected, or unprotected for `--undo`. `block`: no edit
   * takes effect on some match, or an undo would reach other objects.
   */
  readonly verdict: "pass" | "block";
  readonly undo: boolean;
  readonly matches: readonly ProtectedObject[];
  /** Objects that were not asked for, and that the edit reaches too. */
  readonly others: readonly ProtectedObject[];
  /** Why no edit takes effect, for each such object. */
  readonly failures: readonly string[];
  readonly files: readonly string[];
  /** For `git apply`. */
  readonly diff: string;
  /** For `--as`: the rule, as YAML. */
  readonly rule?: string;
  readonly written: boolean;
  readonly notes: readonly string[];
}
