name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  pure:
    name: The sdist and the pure wheel
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/pypi_page.py
      - run: python dev.py run release -m build
        env:
          SCALA40_COMPILE: "0"
      - run: python dev.py run release -m twine check --strict dist/*
      - name: The tag is the package's version
        run: test -f "dist/scala40-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: dist-pure
          path: dist

  compiled:
    name: Compiled wheels on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      matrix:
        # Each builds for its own processor, since the build imports what it has compiled.
        os:
          - ubuntu-latest
          - ubuntu-24.04-arm
          - macos-latest
          - macos-15-intel
          - windows-latest
          - windows-11-arm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # PyPI shows the page of whichever file reaches it first.
      - run: python tools/pypi_page.py
      # Its settings are in pyproject.toml.
      - run: python dev.py run wheels -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.os }}
          path: dist

  # A job of its own, so that none of the project's code runs with the right to publish.
  publish:
    needs: [tests, pure, compiled]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
