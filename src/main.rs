//! The `minesweeper` binary.

fn main() -> std::process::ExitCode {
    minesweeper::run()
}
