# Tests main. Then it opens a pull request that applies the changesets or, once that is merged, publishes.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    # Opt-in, so that a fork, or a repository that npm does not trust yet, only tests.
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # For trusted publishing: npm takes the workflow's identity in place of a token.
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          publish: bash .github/publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
