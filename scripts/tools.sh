# shellcheck shell=bash
# Finds or installs the tools that are no Debian package. For other scripts to source.

# What is missing goes in here, so that the user's own versions stay.
readonly CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper-ci
readonly CONDA_TOOLS=$CACHE/web-tools CARGO_TOOLS=$CACHE/cargo-tools CONDA_RUST=$CACHE/rust
# conda-forge has no libraries of other targets for the project's oldest Rust.
readonly CONDA_RUST_VERSION=1.96.0
PATH=$CARGO_TOOLS/bin:$PATH:$CONDA_TOOLS/bin

fail() {
    echo "$0: $*" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# conda_install FOLDER PACKAGE...
conda_install() {
    local verb=create
    [[ ! -d $1/conda-meta ]] || verb=install
    have micromamba && micromamba "$verb" -y -q -c conda-forge -p "$@"
}

# cargo_install CRATE VERSION PROGRAM
cargo_install() {
    local install=(env -u CARGO_TARGET_DIR cargo install "$1" --version "$2" --bin "$3")
    # These tools run for seconds, so more optimisation would take longer than it saves.
    install+=(--force --root "$CARGO_TOOLS" --config profile.release.opt-level=1)
    echo "installing $1 $2 in $CARGO_TOOLS" >&2
    # A mirror may lack a version that the tool's own lock file names.
    "${install[@]}" --locked || "${install[@]}" ||
        fail "$1 is missing. Install it with: cargo install $1 --version $2 --locked"
    hash -r
}

# use_rust_for TARGET: puts a toolchain that has it first on PATH.
use_rust_for() {
    have rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] && return
    if [[ ! -d $CONDA_RUST/lib/rustlib/$1 ]]; then
        have rustup && rustup target add "$1" && return
        conda_install "$CONDA_RUST" "rust=$CONDA_RUST_VERSION" "rust-std-$1=$CONDA_RUST_VERSION" ||
            fail "Rust lacks a target. Install rustup, then run: rustup target add $1"
    fi
    PATH=$CONDA_RUST/bin:$PATH
}
