import { COMMENT_BYTES, type Links, renderMarkdown } from "../verdict/formats/markdown.ts";
import type { Report } from "../verdict/verdict.ts";
import type { Forge } from "./forge.ts";

/** A version bump of a chart that cannot be pulled is routine, and worth no notification. */
const deservesComment = ({ verdict, findings }: Report): boolean =>
  verdict !== "pass" || findings.some(({ rule }) => rule !== "unseen-change");

/** Keeps one comment for each `key` up to date. */
export async function keepComment(
  forge: Forge,
  pull: number,
  key: string,
  report: Report,
  links?: Links,
): Promise<void> {
  const tag = `<!-- flux-prune-guard ${key} -->`;
  const standing = await forge.ownComment(pull, tag);
  const body = `${tag}\n${renderMarkdown(report, COMMENT_BYTES, links)}`;
  if (standing ? standing.body.trim() !== body.trim() : deservesComment(report))
    await forge.writeComment(pull, body, standing?.id);
}
