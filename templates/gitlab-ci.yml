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
    tags:
      description: Also check each pushed tag, for a cluster that follows tags.
      type: boolean
      default: false
    await_branch:
      description: >-
        Fail a merge request's pipeline if its branch's pipeline fails. On an older GitLab, that needs GITLAB_TOKEN.
        Turn it off if none of your jobs runs only in the branch's pipeline.
      type: boolean
      default: true
---
# Only a merge request's pipeline starts when the request is opened or gets a new target.
flux-prune-guard:
  stage: $[[ inputs.stage ]]
  image:
    name: $[[ inputs.image ]]
    entrypoint: [""]
  needs: []
  # The project's defaults are written for its own jobs. A before_script such as `bundle install` would fail in this image.
  before_script: []
  after_script: []
  services: []
  cache: []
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

# Once a merge request has a pipeline, "Pipelines must succeed" ignores the branch's pipeline. This job fails if that one fails.
flux-prune-guard:await-branch:
  extends: flux-prune-guard
  stage: .post
  needs: [{ job: flux-prune-guard, optional: true, artifacts: false }]
  when: always
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" && "$[[ inputs.await_branch ]]" == "true"
  allow_failure: false # even while the guard itself is on trial
  retry: 2 # it gives up a runner that the branch's jobs are waiting for
  script:
    - flux-prune-guard help await-branch >/dev/null 2>&1 || npm install --global "$[[ inputs.package ]]"
    - flux-prune-guard await-branch --timeout 30
  artifacts: null

# For a workflow that allows no merge request pipeline. In .post, it starts no pipeline and holds up no job.
flux-prune-guard:branch:
  extends: flux-prune-guard
  stage: .post
  needs: []
  variables:
    GUARD_JUDGES: request
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_COMMIT_REF_PROTECTED != "true"

flux-prune-guard:push:
  extends: flux-prune-guard
  needs: []
  variables:
    GUARD_JUDGES: push
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_PIPELINE_SOURCE == "push" && ($CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH || $CI_COMMIT_REF_PROTECTED == "true")
    - if: $CI_COMMIT_TAG && $CI_PIPELINE_SOURCE == "push" && "$[[ inputs.tags ]]" == "true"
  allow_failure: true # it has landed, so later stages go on
