name: Tools
description: Gives a node:20-bookworm container what .ci/setup takes for granted

runs:
  using: composite
  steps:
    - run: |
        git config --global --add safe.directory '*'
        apt-get update
        apt-get install --yes --no-install-recommends python3-venv
      shell: bash
    - uses: mamba-org/setup-micromamba@v2
