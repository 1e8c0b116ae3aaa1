# A limit has no default here: one would override the policy file.
name: flux-prune-guard
description: Works out what a merge will make Flux delete, and fails unless a large or irreplaceable removal is declared.
branding:
  icon: shield
  color: blue

inputs:
  command:
    description: "`check` works out what the pull request or push will make Flux delete. `audit` lists the data that one mistaken edit could delete today."
    default: check
  token:
    description: The token used to fetch the repository, read the pull request and post the comment.
    default: ${{ github.token }}
  warn-only:
    description: Never fail the step, even on an error. The output `verdict` still says `block` or `error`.
    default: "false"
  comment:
    description: Post the report as a comment on the pull request, and update that comment on later runs.
    default: "true"
  sarif-file:
    description: Also write the findings to this file, as SARIF.
  max-deletions:
    description: Block when one Kustomization, HelmRelease or ResourceSet loses more objects than this.
  max-deletion-percentage:
    description: Block when a Kustomization or other owner stays, but loses more than this percentage of its objects, and at least 3.
  max-total-deletions:
    description: Block when one cluster loses more objects than this.
  base:
    description: The branch, tag or commit to compare with, instead of the event's base. Required on `workflow_dispatch`.
  head:
    description: The branch, tag or commit to check or audit, instead of the event's. With `check`, set `base` too.
  branch:
    description: The branch that the change lands on, instead of the event's. A GitRepository that follows another branch does not get the change.
  entry:
    description: Each cluster's bootstrap path, such as `clusters/prod`, one per line. By default they are found automatically.
  working-directory:
    description: Where the repository is checked out, and where relative paths start.
  no-network:
    description: Do not download charts, other sources or remote bases.
    default: "false"
  build-all:
    description: Build every Kustomization, HelmRelease and ResourceSet, even those that the change does not affect. This is slower.
    default: "false"
  chart-cache:
    description: A directory in which to keep downloaded sources, and charts with an exact version, for later runs.
  timeout:
    description: The time limit for each run of flux or helm, in seconds.
  local-sources:
    description: Flux sources to read from a directory, as `Kind/namespace/name=path`, one per line.
  platform:
    description: If another repository defines the clusters that deploy this one, the path to a checkout of it.
  live-inventory:
    description: Compare with what the cluster holds now instead of with the base commit. Read-only access is enough.
    default: "false"
  context:
    description: The kubeconfig context to use for `live-inventory` or `kustomization`.
  kustomization:
    description: Run `flux diff` for these Kustomizations, one per line, as `name` or `namespace/name`.
  path:
    description: The local directory of each `kustomization`, one per line, in the same order.
  kustomization-file:
    description: Read each `kustomization` from a file instead of from the cluster. Give one file for all, or one for each in the same order.
  namespace:
    description: The namespace of each `kustomization` that is given without one. The default is `flux-system`.
  recursive:
    description: Also diff the Kustomizations that each `kustomization` declares.
    default: "false"
  diff-file:
    description: A file to check, with the saved output of `flux diff`, a JSON report, or a JSON list of changes.
  diff-exit-code:
    description: The exit code of the `flux diff` that wrote `diff-file`, which shows whether it finished.
  fail-on:
    description: "For `audit`: the kinds of finding that fail the step. Choose from `unprotected`, `ineffective`, `dead-pattern`, `paused`, `unseen`, `stalled`, `left-behind` and `no-backup`, or `any` for all of them."
  baseline:
    description: "For `audit`: the JSON report of an earlier audit. `fail-on` ignores the findings that it already has."
  min-coverage:
    description: "For `audit`: fail if less than this percentage of the Kustomizations, HelmReleases and ResourceSets can be built in full."

outputs:
  verdict:
    description: "`pass`, `declared`, `block` or `error`."
  removals:
    description: "How many removals count: `deleted`, `at-risk` and `deferred` together."
  deleted:
    description: How many objects Flux will delete.
  at-risk:
    description: How many it may delete, depending on a race or on live state.
  deferred:
    description: How many it will delete when an owner resumes or a source catches up.
  kept:
    description: How many leave Git and stay in the cluster.
  irreplaceable:
    description: How many of the removals are irreplaceable.
  report-file:
    description: The path of the JSON report.

runs:
  using: node24
  main: dist/action.js
