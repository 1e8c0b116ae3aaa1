name: CI
on:
  pull_request:
  push:
    branches: [main]
  merge_group:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run
  example:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Make the example a repository of its own
        id: fleet
        run: |
          cp -r examples/fleet "$RUNNER_TEMP/fleet"
          cd "$RUNNER_TEMP/fleet"
          git init --initial-branch=main
          git add .
          git -c user.name=CI -c user.email=ci@example.com commit --message "Add the fleet"
          echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"
      - uses: ./
        with:
          command: audit
          working-directory: ${{ runner.temp }}/fleet
          head: ${{ steps.fleet.outputs.commit }}
