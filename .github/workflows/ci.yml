name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/cache@v5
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
          # In an older Debian, so that the binary asks for an old glibc.
          - system: linux
            os: ubuntu-latest
            container: rust:1-bookworm
            shrink: -C llvm-args=-enable-machine-outliner -C link-arg=-Wl,-z,pack-relative-relocs,--icf=all
          - { system: windows, os: windows-latest, suffix: .exe }
          - { system: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      BINARY: target/dist/minesweeper${{ matrix.suffix }}
      # Or the exe would need Visual C++'s runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - if: matrix.system == 'linux'
        run: apt-get update && apt-get install -y --no-install-recommends python3
      - if: matrix.system != 'linux'
        run: rustup update stable --no-self-update
      - run: cargo test --locked --no-default-features
      - run: cargo rustc --locked --profile dist --bin minesweeper -- ${{ matrix.shrink }}
        env:
          # Where copied links lead: the page that `publish` deploys.
          MINESWEEPER_WEB_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - run: '"$BINARY" check-config'
      - run: python3 scripts/package ${{ matrix.system }} "$BINARY" downloads
      - uses: actions/upload-artifact@v7
        with:
          name: minesweeper-${{ matrix.system }}
          path: downloads
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: minesweeper-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes minesweeper-*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - uses: actions/cache@v5
        with:
          path: ~/.cache/minesweeper-ci/cargo-tools
          key: web-tools-${{ hashFiles('Cargo.lock', 'scripts/web', 'scripts/tools.sh') }}
          restore-keys: web-tools-
      - run: scripts/web build
        env:
          # Chat programs need the full address of a link's picture.
          MINESWEEPER_WEB_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
