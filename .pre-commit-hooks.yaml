- id: flux-prune-guard
  name: flux-prune-guard
  description: Stops a push that would make Flux delete a lot, or something irreplaceable.
  entry: scripts/pre-push.sh
  language: script
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 3.2.0
