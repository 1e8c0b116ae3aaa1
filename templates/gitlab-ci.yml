# Include this in .gitlab-ci.yml. docs/forges.md shows how.
spec:
  inputs:
    package:
      description: The guard's Git URL or tarball, as npm takes it. It is not installed into an image that has it.
    image:
      default: node:24
    stage:
      default: test
    flags:
      description: More flags for check, such as --no-network.
      default: ""
---
flux-prune-guard:
  stage: $[[ inputs.stage ]]
  image:
    name: $[[ inputs.image ]]
    entrypoint: [""]
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      allow_failure: true # it has landed, so later stages go on
  script:
    - command -v flux-prune-guard || npm install --global "$[[ inputs.package ]]"
    - flux-prune-guard check --comment --format gitlab $[[ inputs.flags ]] >"$CI_PROJECT_DIR/gl-code-quality-report.json"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
