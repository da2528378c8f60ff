//! Recording, verifying and watching, with whole, cut-off, damaged and forged files.

use std::io::{Read, Write};
use std::sync::LazyLock;

use arena_client::BotDriver;
use arena_protocol::{
    ClientMessage, HostCommand, Mirror, Outcome, Report, RoomPhase, ServerMessage, Tick, View,
};
use arena_server::replay::{ReplayError, rename_player, verify, watch};
use arena_tests::{Harness, server_command};
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

use crate::{arena, sturdy};

const HEADER: usize = 10;
const REQUEST: u8 = 3;
const FRAME: u8 = 5;
const HASH: u8 = 6;

struct Played {
    file: Vec<u8>,
    view: View,
    report: Report,
    secrets: [String; 3],
}

/// A fight with a bot, a late join, a reconnect and a leaver.
static PLAYED: LazyLock<Played> = LazyLock::new(|| {
    let mut harness = Harness::of(2, sturdy(40));
    harness.command(0, HostCommand::AddBot(None));
    harness.start(arena());
    harness.drive_all_by_bots();
    harness.wait(4);
    let late = harness.join("Late");
    harness.clients[late].bot_driver = Some(BotDriver::new(9));
    harness.cut(1);
    harness.wait(4);
    harness.reconnect(1);
    harness.say(1, ClientMessage::Chat("between us".into()));
    harness.wait(4);
    harness.say(1, ClientMessage::Leave);
    harness.until("the end", |harness| harness.phase() == RoomPhase::Ended);
    let welcome = harness.clients[0].welcome().unwrap().clone();
    Played {
        file: harness.disk.replays[&harness.disk.results[0].id].clone(),
        view: harness.sim().view().clone(),
        report: harness.sim().report().unwrap().clone(),
        secrets: [welcome.code, welcome.token, "between us".into()],
    }
});

/// Plays frames as the browser does, and returns the last View and the ending.
pub fn play_back(mut frames: &[u8]) -> (View, Option<Report>) {
    let (mut mirror, mut report) = (Mirror::default(), None);
    while let Some((length, rest)) = frames.split_first_chunk() {
        let frame;
        (frame, frames) = rest.split_at(u32::from_le_bytes(*length) as usize);
        let update = mirror.apply(frame).unwrap();
        assert!(update.ticked && !update.desynced);
        for message in update.messages {
            if let ServerMessage::Ended(ended) = message {
                report = Some(*ended);
            }
        }
    }
    (mirror.view().unwrap().clone(), report)
}

fn unpacked(file: &[u8]) -> Vec<u8> {
    let mut records = Vec::new();
    MultiGzDecoder::new(&file[HEADER..]).read_to_end(&mut records).unwrap();
    records
}

/// Rewrites the file as `docs/formats.md` describes it. `edit` gets each record's tag and payload,
/// and how many frames came before it.
fn forged(mut edit: impl FnMut(&mut u8, &mut [u8], Tick)) -> Vec<u8> {
    let mut records = unpacked(&PLAYED.file);
    let (mut rest, mut frames) = (records.as_mut_slice(), 0);
    while let Some(tag) = rest.split_off_first_mut() {
        let digits = rest.iter().position(|byte| byte & 0x80 == 0).unwrap();
        let digits = rest.split_off_mut(..=digits).unwrap().iter();
        let length = digits.rfold(0, |length, digit| length << 7 | usize::from(digit & 0x7F));
        edit(tag, rest.split_off_mut(..length).unwrap(), frames);
        frames += Tick::from(*tag == FRAME);
    }
    let mut encoder = GzEncoder::new(PLAYED.file[..HEADER].to_vec(), flate2::Compression::fast());
    encoder.write_all(&records).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_run_with_late_joins_reconnects_and_bots_verifies_and_plays_to_the_same_ending() {
    let verified = verify(&PLAYED.file[..]).unwrap();
    assert_eq!((verified.ticks, verified.outcome), (PLAYED.view.tick, Some(Outcome::Victory)));
    let watchable = watch(&PLAYED.file[..]).unwrap();
    assert!(watchable.problem.is_none());
    assert!(play_back(&watchable.frames) == (PLAYED.view.clone(), Some(PLAYED.report.clone())));
}

#[test]
fn a_replay_holds_names_but_no_code_token_or_chat() {
    let text = String::from_utf8_lossy(&unpacked(&PLAYED.file)).into_owned();
    assert!(text.contains("Late"));
    assert!(PLAYED.secrets.iter().all(|secret| !text.contains(secret)));
}

#[test]
fn verifying_names_the_first_tick_that_differs() {
    let mut first_lost = None;
    let without_requests = forged(|tag, _, frames| {
        if *tag == REQUEST && frames >= 90 {
            *tag = u8::MAX;
            first_lost.get_or_insert(frames);
        }
    });
    let error = verify(&without_requests[..]).unwrap_err();
    let soon_after = first_lost.unwrap()..first_lost.unwrap() + 10;
    assert!(
        matches!(error, ReplayError::Differs { tick, .. } if soon_after.contains(&tick)),
        "{error}"
    );

    let wrong_hash = forged(|tag, payload, frames| {
        payload.iter_mut().take(1).for_each(|byte| *byte ^= u8::from(*tag == HASH && frames > 100))
    });
    let error = verify(&wrong_hash[..]).unwrap_err().to_string();
    assert!(error.contains("differs from the rules at tick 120"), "{error}");
}

#[test]
fn under_other_rules_a_replay_is_still_watchable() {
    let old = forged(|tag, payload, _| {
        if *tag == 0 {
            let json = format!("{:1$}", r#"{"rules":0,"release":"0.0.1"}"#, payload.len());
            payload.copy_from_slice(json.as_bytes());
        }
    });
    let error = verify(&old[..]).unwrap_err().to_string();
    assert!(error.contains("rules version 0") && error.contains("Arena 0.0.1"), "{error}");
    assert_eq!(play_back(&watch(&old[..]).unwrap().frames).1.as_ref(), Some(&PLAYED.report));
}

#[test]
fn a_cut_off_or_damaged_file_is_named_so_and_its_start_can_be_watched() {
    let file = &PLAYED.file;
    let mut damaged = file.clone();
    // The last chunk's checksum.
    damaged[file.len() - 6] ^= 0x55;
    for (file, problem) in
        [(&file[..file.len() - 20], "cut off after tick"), (&damaged, "damaged after tick")]
    {
        assert!(verify(file).unwrap_err().to_string().contains(problem));
        let watchable = watch(file).unwrap();
        assert!(watchable.problem.unwrap().to_string().contains(problem));
        let (view, report) = play_back(&watchable.frames);
        assert!(report.is_none() && view.tick + 240 >= PLAYED.view.tick);
    }
    let newer = [b"ARENARPL\x09\x00", &file[HEADER..]].concat();
    assert!(matches!(watch(&newer[..]), Err(ReplayError::NewerFormat(9))));
    assert!(matches!(watch(&b"<html>not found</html>"[..]), Err(ReplayError::NotAReplay)));
    assert!(matches!(watch(&file[..HEADER]), Err(ReplayError::CutOff { after: 0 })));
}

#[test]
fn a_crash_leaves_a_watchable_part() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.start(arena());
    harness.wait(25);
    harness.crash();
    let watchable = watch(&harness.disk.replays.values().next().unwrap()[..]).unwrap();
    assert!(matches!(watchable.problem, Some(ReplayError::CutOff { after: 720 })));
    assert_eq!(play_back(&watchable.frames).0.tick, 720);
}

#[test]
fn the_commands_record_and_verify_and_fail_on_a_cut_off_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut simulate = server_command();
    simulate
        .envs(arena_tests::QUICK_WIN)
        .args(["simulate", "--players", "2", "--record"])
        .arg(&path);
    let run: serde_json::Value =
        serde_json::from_slice(&simulate.output().unwrap().stdout).unwrap();

    let verified = server_command().arg("verify").arg(&path).output().unwrap();
    let line = String::from_utf8(verified.stdout).unwrap();
    assert!(
        verified.status.success() && line.contains(&format!("{} ticks, victory", run["ticks"]))
    );

    let file = std::fs::read(&path).unwrap();
    std::fs::write(&path, &file[..file.len() - 9]).unwrap();
    let failed = server_command().arg("verify").arg(&path).output().unwrap();
    assert!(
        !failed.status.success() && String::from_utf8_lossy(&failed.stderr).contains("cut off")
    );
}

#[test]
fn a_renamed_player_is_gone_from_the_replay_which_still_verifies() {
    let renamed = rename_player(&PLAYED.file, "Late", "Somebody else").unwrap();
    let count = |file, name| String::from_utf8_lossy(&unpacked(file)).matches(name).count();
    assert_eq!(count(&renamed, "Late"), 0);
    assert_eq!(count(&renamed, "Somebody else"), count(&PLAYED.file, "Late"));
    assert_eq!(verify(&renamed[..]).unwrap(), verify(&PLAYED.file[..]).unwrap());
    assert!(rename_player(b"rubbish", "Late", "Al").is_err());
}

#[test]
fn a_replay_of_the_first_release_is_watched_to_its_end() {
    let file = include_bytes!("../../samples/data-1/replays/APY8ZBMCGAF4.replay");
    let watchable = watch(&file[..]).unwrap();
    assert!(watchable.problem.is_none() && play_back(&watchable.frames).1.is_some());
}
