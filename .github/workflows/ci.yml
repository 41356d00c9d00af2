name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run is written for Debian, whose Chromium is a plain package.
    container:
      image: rust:1-trixie
      options: --shm-size 1g
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: /cache/minesweeper-ci/target
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: /cache/minesweeper-ci
          key: test-${{ hashFiles('Cargo.lock') }}
          restore-keys: test-
      - name: Let the container's user read the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the binary asks for an old glibc.
          - { name: linux, os: ubuntu-22.04, binary: minesweeper }
          - { name: windows, os: windows-latest, binary: minesweeper.exe }
          - { name: macos, os: macos-latest, binary: minesweeper }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # Where copied links lead: the page that `publish` deploys.
      MINESWEEPER_WEB_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.binary }} check-config
      # An artifact loses the executable bit, and an archive keeps it.
      - run: tar -czf minesweeper-${{ matrix.name }}.tar.gz LICENSE -C target/release ${{ matrix.binary }}
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-${{ matrix.name }}
          path: minesweeper-${{ matrix.name }}.tar.gz

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - uses: actions/cache@v4
        with:
          path: ~/.cache/minesweeper-ci/cargo-tools
          key: web-tools-${{ hashFiles('Cargo.lock', 'scripts/web') }}
          restore-keys: web-tools-
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: [test, page]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
