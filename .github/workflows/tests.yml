name: Tests and bundles

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Tests, style, types and imports
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python packaging/run.py --test

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/lowest.py

  bundles:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on a C library as new as the one that built it.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Build
        run: python packaging/build_bundle.py
      - name: Try it on a virtual screen
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum python packaging/smoke_test.py
      - name: Try it
        if: runner.os != 'Linux'
        run: python packaging/smoke_test.py
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Build the installer or the disk image
        if: runner.os != 'Linux'
        run: python packaging/build_installer.py
      - uses: actions/upload-artifact@v4
        with:
          name: coema-desktop-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg
          compression-level: 0
          if-no-files-found: error

  draft-release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [tests, lowest-versions, bundles]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Gather the bundles in a draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "CoeMa Desktop ${GITHUB_REF_NAME#v}"
