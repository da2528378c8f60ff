//! The `arena-server` program.

fn main() -> std::process::ExitCode {
    arena_server::main()
}
