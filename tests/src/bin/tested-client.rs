//! `arena-client`, built wherever the tests are.

fn main() -> std::process::ExitCode {
    #[cfg(unix)]
    prepare_for_terminal_tests();
    arena_client::main()
}

#[cfg(unix)]
fn prepare_for_terminal_tests() {
    use tokio::signal::unix::{SignalKind, signal};

    // As a shell would arrange it. A test cannot do this for its child without `unsafe`.
    if std::env::var_os("TESTED_IN_TERMINAL").is_some() {
        rustix::process::setsid().expect("a new session");
        rustix::process::ioctl_tiocsctty(std::io::stdin()).expect("a controlling terminal");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        let mut order = runtime.block_on(async { signal(SignalKind::user_defined1()) }).unwrap();
        let panicker = std::thread::spawn(move || {
            runtime.block_on(order.recv());
            panic!("as ordered by the test");
        });
        std::thread::spawn(|| panicker.join().map_err(|_| std::process::exit(101)));
    }
}
