import { partition, uniqBy } from "es-toolkit";
import { readMarker } from "../model/marker.ts";
import type { MarkedCommit } from "../system/git/marked.ts";
import type { Pull, Review } from "./forge.ts";

const sameUser = (a: string, b: string | undefined): boolean => a.replace(/^@/, "").toLowerCase() === b?.toLowerCase();

/**
 * Whether a listed user, or a member of a listed team, has approved the current head. The author does not count, and
 * only each reviewer's latest verdict does.
 */
export async function isApproved(
  { head, author }: Pull,
  reviews: readonly Review[],
  approvers: readonly string[],
  isInTeam: (team: string, user: string) => Promise<boolean>,
): Promise<boolean> {
  const verdicts = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const users = uniqBy(verdicts.toReversed(), ({ user }) => user.toLowerCase())
    .filter(({ user, state, commit }) => state === "APPROVED" && commit === head && !sameUser(user, author))
    .map(({ user }) => user);
  const [teams, people] = partition(approvers, (approver) => approver.includes("/"));
  if (users.some((user) => people.some((approver) => sameUser(approver, user)))) return true;
  for (const team of teams) for (const user of users) if (await isInTeam(team.slice(1), user)) return true;
  return false;
}

/**
 * The markers in reviews, newest first. A marker in a quoted line does not count, nor one whose reviewer later
 * requested changes.
 */
export function markedReviews(
  reviews: readonly Review[],
): (Pick<MarkedCommit, "marker" | "commit"> & { readonly user: string })[] {
  const objectors = new Set<string>();
  return reviews.toReversed().flatMap(({ user, state, commit, body }) => {
    if (state === "CHANGES_REQUESTED") objectors.add(user);
    const stands = ["APPROVED", "COMMENTED"].includes(state) && !objectors.has(user);
    const marker = stands ? readMarker(body.replace(/^[ \t]*>.*/gm, "")) : undefined;
    return marker && commit ? [{ marker, commit, user }] : [];
  });
}
