//! Hands the target named in `FUZZ_TARGET` to libFuzzer. `tests/fuzz.sh` starts it.

#![no_main]

use std::sync::LazyLock;

use arena_tests::fuzz;

static TARGET: LazyLock<fuzz::Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET names a target");
    fuzz::TARGETS.into_iter().find(|target| target.name == name).expect("no such target")
});

libfuzzer_sys::fuzz_target!(
    init: std::fs::write("corpus/sample", (TARGET.sample)()).expect("a corpus folder"),
    |bytes: &[u8]| {
        (TARGET.run)(bytes);
    }
);
