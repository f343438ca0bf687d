name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # The checks install their programs with Debian's package names, as root.
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
      - name: Summarise the changes to the contract
        if: ${{ !cancelled() }}
        run: |
          npm start -s -- diff packages/contract/released packages/contract/generated \
            --format markdown >> "$GITHUB_STEP_SUMMARY" || test $? -eq 1
