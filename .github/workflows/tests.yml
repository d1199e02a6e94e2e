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

  bundles:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on a C library as new as the one that built it.
        os: [ubuntu-22.04, macos-latest, windows-latest]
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
      - uses: actions/upload-artifact@v4
        with:
          name: coema-desktop-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          compression-level: 0
          if-no-files-found: error
