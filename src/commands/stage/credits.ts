// Who wrote the user's branch. The steps take its place, so they must pass the same checks of authors and sign-offs.

import { uniq } from "es-toolkit";
import type { Person } from "../../system/git/branches.ts";
import type { Staging } from "./progress.ts";

export interface Credits {
  readonly author?: Person;
  readonly trailers: readonly string[];
}

/**
 * Copy only trailers of the form `Name <address>`. Text with a second colon could carry the removal marker, or another
 * trailer, into a step's commit.
 */
const CREDIT = /^(Signed-off-by|Co-authored-by): [^:<>]+ <[^:<>\s]+>$/i;

/** The first author leads, and the others become co-authors. */
export async function creditsOf({ repository, base, head }: Staging): Promise<Credits> {
  const flags = ["-z", "--reverse", "--no-merges", "--no-show-signature", "--format=%an%n%ae%n%(trailers:only,unfold)"];
  const output = await repository.git.text(["log", ...flags, head, `^${base}`]);
  const commits = output
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [name = "", email = "", ...trailers] = entry.split("\n");
      return { name, email, trailers };
    });
  const [author] = commits;
  const lines = commits.flatMap(({ name, email, trailers }) =>
    email === author?.email ? trailers : [`Co-authored-by: ${name} <${email}>`, ...trailers],
  );
  return { author, trailers: uniq(lines.filter((line) => CREDIT.test(line))) };
}
