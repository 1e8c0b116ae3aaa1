# Include this in .gitlab-ci.yml. docs/forges.md shows how.
spec:
  inputs:
    package:
      description: The guard's Git URL or tarball, as npm takes it. It is not installed into an image that has it.
    image:
      default: node:24
    stage:
      description: The stage in a branch's pipeline.
      default: test
    merge_request_stage:
      description: The stage in a merge request's pipeline. In any but .pre and .post, the job starts such a pipeline.
      default: .post
    flags:
      description: More flags for check, such as --no-network.
      default: ""
---
# A merge request's pipeline hides the branch's from "Pipelines must succeed". GitLab makes no pipeline
# for .post alone, so this job only joins one that the project has anyway.
flux-prune-guard:
  stage: $[[ inputs.merge_request_stage ]]
  image:
    name: $[[ inputs.image ]]
    entrypoint: [""]
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - command -v flux-prune-guard || npm install --global "$[[ inputs.package ]]"
    - report="$CI_PROJECT_DIR/gl-code-quality-report.json"
    # The widget hides what the target branch's report has too, so that one is empty.
    - if [ "$GUARD_JUDGES" = push ]; then echo '[]' >"$report"; report=/dev/null; fi
    - flux-prune-guard check --comment --format gitlab $[[ inputs.flags ]] >"$report"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json

flux-prune-guard:branch:
  extends: flux-prune-guard
  stage: $[[ inputs.stage ]]
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && ($CI_OPEN_MERGE_REQUESTS || $CI_COMMIT_REF_PROTECTED != "true")
      variables:
        GUARD_JUDGES: request
    - if: $CI_COMMIT_BRANCH && $CI_PIPELINE_SOURCE == "push"
      variables:
        GUARD_JUDGES: push
      allow_failure: true # it has landed, so later stages go on
