# A limit has no default here: one would override the policy file.
name: flux-prune-guard
description: Works out what a merge will make Flux delete, and fails unless a large or irreplaceable removal is declared.
branding:
  icon: shield
  color: blue

inputs:
  command:
    description: "`check` judges the event's change. `audit` reports what one slip could take today."
    default: check
  token:
    description: Fetches the change, reads its pull request and posts the comment.
    default: ${{ github.token }}
  warn-only:
    description: The step never fails, on an error either. `verdict` stays true.
    default: "false"
  comment:
    description: Keep one comment on the pull request.
    default: "true"
  sarif-file:
    description: Also write the findings to this file, as SARIF.
  max-deletions:
    description: Block when one owner loses more objects than this.
  max-deletion-percentage:
    description: Block when an owner that stays loses more than this share.
  max-total-deletions:
    description: Block when one cluster loses more objects than this.
  base:
    description: What to compare with, in place of the event's base. `workflow_dispatch` needs it.
  head:
    description: The change, in place of the event's. For `audit`, the commit to read.
  branch:
    description: The branch merged into, in place of the event's.
  entry:
    description: The directories that clusters are bootstrapped to, one a line, in place of discovery.
  working-directory:
    description: Where the repository is checked out, and where relative paths start.
  no-network:
    description: Fetch no chart, source or remote base.
    default: "false"
  build-all:
    description: Build every owner, changed or not. It is slower, and gives the same report.
    default: "false"
  chart-cache:
    description: A directory in which to keep charts of exact versions, and fetched sources.
  timeout:
    description: The longest that one flux or helm run may take, in seconds.
  local-sources:
    description: "`Kind/namespace/name=path`, one a line: where a source's content is."
  platform:
    description: A checkout of the repository that declares the clusters which read this one.
  live-inventory:
    description: Take the base from the cluster. A read-only token is enough.
    default: "false"
  context:
    description: The kubeconfig context.
  kustomization:
    description: Run `flux diff` for these Kustomizations, one a line, as `name` or `namespace/name`.
  path:
    description: The directory of each, in the same order.
  kustomization-file:
    description: The manifest of each, or one for all, in place of the live ones.
  namespace:
    description: Their namespace, if it is not `flux-system`.
  recursive:
    description: Also diff the Kustomizations that they declare.
    default: "false"
  diff-file:
    description: Judge the saved output of `flux diff`, a report, or a JSON list of changes.
  diff-exit-code:
    description: The exit code of that `flux diff`.
  fail-on:
    description: "For `audit`: fail on `unprotected`, `ineffective`, `dead-pattern`, `paused`, `unseen`, `any` of those, `stalled`, `left-behind` or `no-backup`."
  baseline:
    description: "For `audit`: an earlier audit as JSON, whose findings do not fail this one."
  min-coverage:
    description: "For `audit`: fail if less than this percentage of the owners can be seen."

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
