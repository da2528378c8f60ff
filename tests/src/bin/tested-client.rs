//! `arena-client`, built wherever the tests are.

fn main() -> std::process::ExitCode {
    arena_client::main()
}
