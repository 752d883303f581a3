//! The `sudosolve` program.

fn main() -> std::process::ExitCode {
    sudoku_explain::run_program()
}
