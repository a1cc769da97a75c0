# The quick sizes need no trained model or corpus. A shared runner shows trends; it gives no figures to quote.
name: Benchmark

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  benchmark:
    runs-on: ubuntu-latest
    container: node:26-bookworm
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: |
          source .ci/setup
          pnpm --silent bench --quick | tee --append "$GITHUB_STEP_SUMMARY"
        shell: bash
