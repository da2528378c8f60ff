//! Content folders: what is read, what is warned about, and the limits.

use super::*;

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, width, height).write_header().unwrap();
    writer.write_image_data(&vec![7; (width * height) as usize]).unwrap();
    writer.finish().unwrap();
    file
}

fn load_files(files: &[(&str, &[u8])]) -> Result<Packs, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    Packs::load(folder.path()).map_err(|error| error.to_string())
}

fn fault(files: &[(&str, &[u8])]) -> String {
    load_files(files).err().expect("a fault")
}

#[test]
fn yaml_is_read_at_any_depth_within_limits() {
    assert!(
        Packs::load(Path::new("missing")).err().unwrap().to_string().contains("cannot be read")
    );
    let ignored = load_files(&[(".hidden.yml", b"a: b: c"), ("notes.txt", b"a: b: c")]).unwrap();
    assert!(!ignored.content.is_modified());
    assert!(fault(&[("more/bad.YAML", b"\na: b: c")]).starts_with("more/bad.YAML:2: "));
    let names: Vec<_> = (0..=256).map(|index| format!("{index}.yml")).collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert!(fault(&many).ends_with("limited to 256 files"));
}

#[test]
fn a_file_that_looks_meant_to_be_read_and_is_not_gets_a_warning() {
    let picture = png(16, 16);
    let cases = [
        ("frost_wyrm.yml.txt", "does not end in .yml"),
        ("wyrm.zip", "must be unpacked"),
        ("wyrm/cave_tyrant.png", "in a folder named sprites"),
        ("wyrm/sprites/cave_tyrant.gif", "must be a PNG"),
        ("wyrm/sprites/cave_tyrnt.png", "did you mean `cave_tyrant`?"),
    ];
    for (name, cause) in cases {
        let packs = load_files(&[(name, &picture), ("a.yml", b""), ("README.md", b"")]).unwrap();
        let [warning] = &packs.warnings[..] else { panic!("{:?}", packs.warnings) };
        assert!(warning.starts_with(name) && warning.contains(cause), "{warning}");
        assert_eq!(packs.unread.len(), 2);
    }
    assert!(load_files(&[]).unwrap().warnings[0].contains("nothing was loaded"));
}

#[test]
fn a_sprite_is_found_by_its_key_and_a_later_pack_wins() {
    let (first, second) = ("a/sprites/cave_tyrant.png", "b/Sprites/Cave Tyrant.PNG");
    let packs = load_files(&[(first, &png(16, 16)), (second, &png(160, 32))]).unwrap();
    let sprite = packs.sprites.get("cave_tyrant").unwrap();
    assert_eq!((sprite.size, sprite.frames, &sprite.replaces[..]), (32, 5, &[first.into()][..]));
    assert!(packs.warnings.is_empty() && !packs.content.is_modified());
}

#[test]
fn a_sprite_that_is_broken_or_past_a_limit_is_refused_by_name() {
    let whole = png(32, 32);
    let cases = [
        (png(4, 4), "found 4 by 4 pixels"),
        (png(129, 129), "found 129 by 129 pixels"),
        (png(40, 16), "found 40 by 16 pixels"),
        (png(17 * 8, 8), "1 to 16 square frames"),
        (whole[..whole.len() - 20].to_vec(), "not a whole PNG"),
        (b"<svg onload=alert(1)>".to_vec(), "not a whole PNG"),
        ([&whole[..], &[0; 256 << 10]].concat(), "limited to 256 KiB"),
    ];
    for (bytes, cause) in cases {
        let error = fault(&[("pack/sprites/cave_tyrant.png", &bytes)]);
        assert!(
            error.starts_with("pack/sprites/cave_tyrant.png: ") && error.contains(cause),
            "{error}"
        );
    }
}
