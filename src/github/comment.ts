import type { Report } from "../policy/verdict.ts";
import { COMMENT_BYTES, type Links, renderMarkdown } from "../report/markdown.ts";
import type { Api } from "./api.ts";

/** A version bump of a chart that cannot be pulled is routine, and worth no notification. */
const deservesComment = ({ verdict, findings }: Report): boolean =>
  verdict !== "pass" || findings.some(({ rule }) => rule !== "unseen-change");

/** Keeps one comment for each `key` up to date. Anyone can paste the hidden tag, so the author must be us too. */
export async function keepComment(api: Api, pull: number, key: string, report: Report, links?: Links): Promise<void> {
  const tag = `<!-- flux-prune-guard ${key} -->`;
  const tagged = (await api.comments(pull)).filter(({ body }) => body.startsWith(tag));
  const login = tagged.length > 0 ? await api.login() : undefined;
  const standing = tagged.find(({ user }) => (login ? user?.login === login : user?.type === "Bot"));
  const body = `${tag}\n${renderMarkdown(report, COMMENT_BYTES, links)}`;
  if (standing ? standing.body.trim() !== body.trim() : deservesComment(report))
    await api.writeComment(pull, body, standing?.id);
}
