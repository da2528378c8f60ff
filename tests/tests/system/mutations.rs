//! A brief, seeded run of every fuzz target. `MUTATIONS=100000` makes it longer.

use std::panic::catch_unwind;

use arena_tests::SeededRng;
use arena_tests::fuzz::TARGETS;

const EXTREMES: [&str; 8] = ["0", "1", "8", "255", "65535", "2147483648", "4294967295", "-1"];

fn mutate(bytes: &mut Vec<u8>, rng: &mut SeededRng) {
    // Openings and headers are at the front, and decide the most.
    let reach = rng.pick(&[400, usize::MAX]).min(bytes.len());
    let at = rng.below(reach.max(1));
    let end = (at + 1 + rng.below(16)).min(bytes.len());
    match rng.below(6) {
        _ if bytes.is_empty() => bytes.push(rng.any() as u8),
        0 => bytes[at] ^= 1 << rng.below(8),
        1 => bytes[at] = rng.pick(&[0, 0x7F, 0x80, 0xFD, 0xFF]),
        2 => drop(bytes.drain(at..end)),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        _ => {
            let start = at + bytes[at..].iter().position(u8::is_ascii_digit).unwrap_or(0);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            // Padded, so that a length in front of the text stays true where it can.
            bytes.splice(start..start + digits, format!("{:digits$}", rng.pick(&EXTREMES)).bytes());
        }
    }
}

#[test]
fn no_decoder_or_loader_panics_on_a_mutated_sample() {
    let rounds = std::env::var("MUTATIONS").map_or(40, |rounds| rounds.parse().unwrap());
    let mut panics = Vec::new();
    for target in TARGETS {
        let (sample, mut refused) = ((target.sample)(), 0);
        assert!((target.run)(&sample), "{} refuses its own sample", target.name);
        for seed in 0..rounds {
            let (mut bytes, mut rng) = (sample.clone(), SeededRng::new(seed));
            (0..=rng.below(3)).for_each(|_| mutate(&mut bytes, &mut rng));
            match catch_unwind(|| (target.run)(&bytes)) {
                Ok(is_accepted) => refused += u32::from(!is_accepted),
                Err(_) => panics.push((target.name, seed)),
            }
        }
        assert!(refused > 0, "{} accepts anything", target.name);
    }
    assert_eq!(panics, []);
}
