//! `arena-server`, built wherever the tests are.

fn main() -> std::process::ExitCode {
    arena_server::main()
}
