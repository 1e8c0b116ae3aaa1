// Which sources get new content when a tag is pushed.

import { textAt } from "../../model/fields.ts";
import { isVersion, satisfies } from "../../model/semver.ts";
import type { PushedTag } from "../../system/git/change.ts";
import { gitRefOf } from "./git-ref.ts";

/**
 * Whether a GitRepository takes the tag. A range counts even if it has a higher tag by now. Otherwise, of two tags
 * that are pushed together, nobody would check what the lower one removes.
 */
export function takesTag(spec: unknown, { name }: PushedTag): boolean {
  const { type, value } = gitRefOf(spec);
  return type === "semver" ? isVersion(name) && satisfies(value, name) : type === "tag" && value === name;
}

/** Whether an OCIRepository takes the artifact that is published under the tag's name. */
export const takesArtifact = (spec: unknown, tag: PushedTag | undefined): boolean =>
  tag !== undefined && !textAt(spec, "ref", "digest") && satisfies(textAt(spec, "ref", "semver"), tag.name);
