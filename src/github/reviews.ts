import type { MarkedCommit } from "../git/marked.ts";
import { readMarker } from "../model/marker.ts";
import type { Review } from "./api.ts";
import type { Pull } from "./event.ts";

const sameUser = (a: string, b: string | undefined): boolean => a.replace(/^@/, "").toLowerCase() === b?.toLowerCase();

/** The second key: a listed user other than the author whose last word on the present head is an approval. */
export function isApproved({ head, author }: Pull, reviews: readonly Review[], approvers: readonly string[]): boolean {
  return approvers.some((approver) => {
    const last = reviews.findLast(
      ({ user, state }) => sameUser(approver, user) && state !== "COMMENTED" && state !== "PENDING",
    );
    return !sameUser(approver, author) && last?.state === "APPROVED" && last.commit === head;
  });
}

/** Markers in reviews that stand, newest first. A quote declares nothing, and a request for changes takes all back. */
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
