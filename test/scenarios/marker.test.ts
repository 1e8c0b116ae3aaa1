// What a declaration in a commit message covers.
import {
  ballast,
  configMapIds,
  configMaps,
  database,
  deployment,
  dropOld,
  fleet,
  MARKER,
  yaml,
} from "../support/manifests.ts";
import { scenarios } from "../support/scenarios.ts";

const base = fleet({
  ...ballast,
  "apps/old.yaml": yaml(configMaps("old", 8)),
  "apps/other.yaml": yaml(configMaps("other", 7)),
  "apps/orders.yaml": yaml(database("orders")),
  "apps/web.yaml": yaml(deployment("web")),
});
const bump = { message: "Bump web", files: { "apps/web.yaml": yaml(deployment("web", "web:2")) } };
const marked = { message: `Retire the old shop\n\n${MARKER}`, files: dropOld };
const old = configMapIds("old", 8);
const declaredEarlier = { message: MARKER, files: dropOld, date: "2026-01-01T00:00:00Z" };
const squashedAndReverted = {
  base,
  meanwhile: [
    { message: "Retire the old shop (#5)", files: dropOld, date: "2026-01-02T00:00:00Z" },
    { message: "Bring it back", files: { "apps/old.yaml": base["apps/old.yaml"] }, date: "2026-01-03T00:00:00Z" },
  ],
};

scenarios({
  "in-the-body": {
    about: "The marker is a line of the removing commit",
    base,
    commits: [marked],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "in-the-subject": {
    about: "The marker is part of a sentence, in other letter case",
    base,
    commits: [{ message: "chore: Flux: Intentional Removal of the old shop", files: dropOld }],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "harmless-commit-after": {
    about: "A later commit removes nothing more",
    base,
    commits: [marked, bump],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "empty-commit-after": {
    about: "The author answers a failed check with an empty commit",
    base,
    commits: [{ files: dropOld }, { message: MARKER }],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "empty-commit-with-a-number": {
    about: "The empty commit refers to a ticket, as a squash would",
    base,
    commits: [{ files: dropOld }, { message: `Retire the old shop (#12)\n\n${MARKER}` }],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "before-the-removal": {
    about: "The marker comes first, and the report says why it does not count",
    base,
    commits: [{ message: MARKER }, { files: dropOld }],
    expect: { verdict: "block", rules: ["max-deletions"], deleted: old, mentions: ["does not cover all of this"] },
  },
  "branch-updated-after": {
    about: "Main is merged into the branch after the marked commit",
    base,
    meanwhile: [{ files: { "apps/new.yaml": yaml(configMaps("new", 9)) } }],
    commits: [marked, { mergeMain: true }],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "more-removed-after": {
    about: "A later commit removes a database that the marker never saw",
    base,
    commits: [marked, { message: "Tidy up", files: { "apps/orders.yaml": null } }],
    expect: { verdict: "block", rules: ["max-deletions", "protected"], deleted: [...old, "Database/shop/orders"] },
  },
  "main-grew-under-it": {
    about: "Main added a database to a directory that the marked commit had dropped from the build",
    base: { ...base, "apps/legacy/old.yaml": yaml(configMaps("legacy", 6)) },
    meanwhile: [{ files: { "apps/legacy/ledger.yaml": yaml(database("ledger")) } }],
    commits: [{ message: `Stop syncing legacy\n\n${MARKER}`, files: { ".sourceignore": "apps/legacy/\n" } }],
    expect: {
      verdict: "block",
      rules: ["max-deletions", "protected"],
      deleted: [...configMapIds("legacy", 6), "Database/shop/ledger"],
    },
  },
  "only-on-main": {
    about: "The only marker is on a commit of main that was merged into the branch",
    base,
    meanwhile: [{ message: `Retire other\n\n${MARKER}`, files: { "apps/other.yaml": null } }],
    commits: [{ files: dropOld }, { mergeMain: true }],
    expect: { verdict: "block", rules: ["max-deletions"], deleted: old },
  },
  "quoted-by-revert": {
    about: "git revert quotes an old subject that held the marker",
    base,
    commits: [
      {
        message: `Revert "Replace legacy (${MARKER})"\n\nThis reverts commit 0123456789abcdef0123456789abcdef01234567.`,
        files: dropOld,
      },
    ],
    expect: { verdict: "block", rules: ["max-deletions"], deleted: old },
  },
  scoped: {
    about: "A trailer narrows the marker to what goes",
    base,
    commits: [{ message: `Retire the old shop\n\n${MARKER}\n\nFlux-Removes: ConfigMap/shop/old-*`, files: dropOld }],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: old },
  },
  "scoped-misses-a-slip": {
    about: "The same commit also drops a database outside its scope",
    base,
    commits: [
      {
        message: `Retire the old shop\n\n${MARKER}\n\nFlux-Removes: ConfigMap/shop/old-*`,
        files: { ...dropOld, "apps/orders.yaml": null },
      },
    ],
    expect: { verdict: "block", rules: ["max-deletions", "protected"], deleted: [...old, "Database/shop/orders"] },
  },
  "does-not-excuse-an-error": {
    about: "A marked change that does not build",
    base,
    commits: [{ message: MARKER, files: { ...dropOld, "apps/web.yaml": "apiVersion: apps/v1\nkind: [Deployment\n" } }],
    expect: { verdict: "error", mentions: ["web.yaml"] },
  },
  "branch-behind-main": {
    about: "Main gained objects after the branch was cut; the branch does not remove them",
    base,
    meanwhile: [{ files: { "apps/new.yaml": yaml(configMaps("new", 9), database("ledger")) } }],
    commits: [bump],
    expect: { verdict: "pass" },
  },
  "branch-reused": {
    about: "A marker that has landed once does not cover the same removal after a revert",
    ...squashedAndReverted,
    commits: [declaredEarlier, { files: { "README.md": "Fleet\n" } }],
    expect: { verdict: "block", rules: ["max-deletions"], deleted: configMapIds("old", 8) },
  },
  "branch-reused-and-declared-anew": {
    about: "A new marker does",
    ...squashedAndReverted,
    commits: [declaredEarlier, { message: MARKER }],
    expect: { verdict: "declared", rules: ["max-deletions"], deleted: configMapIds("old", 8) },
  },
});
