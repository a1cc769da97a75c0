name: Tools
description: Gives a node:26-bookworm container what .ci/setup takes for granted

runs:
  using: composite
  steps:
    - run: git config --global --add safe.directory '*'
      shell: bash
    - uses: actions/setup-python@v6
      with:
        python-version-file: .python-version
    - uses: mamba-org/setup-micromamba@v2
