//! The `arena-client` command.

fn main() -> std::process::ExitCode {
    arena_client::main()
}
