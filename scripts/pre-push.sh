#!/bin/sh
# For pre-commit: checks the commit that is being pushed, which need not be the one that is checked out.
exec node "$(dirname "$0")/../dist/cli.js" check --head "${PRE_COMMIT_TO_REF:-HEAD}" "$@"
