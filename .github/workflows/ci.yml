# Tests every push on three systems. A tag such as v1.2.0 also publishes the archives.
name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  # This is `rust-version` in Cargo.toml. A newer linter may find new things to warn of.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, command: .ci/run }
          - { runner: windows-latest, command: cargo test --locked }
          - { runner: macos-latest, command: cargo test --locked }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - run: ${{ matrix.command }}

  package:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { system: windows, runner: ubuntu-latest, target: x86_64-pc-windows-gnu }
          - { system: macos, runner: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }} --no-self-update
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 zip
      - run: .ci/package ${{ matrix.system }} dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
