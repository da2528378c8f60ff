//! A second press, or one meant for the fight, chooses nothing.

use std::sync::Arc;

use arena_protocol::*;
use crossterm::event::{MouseButton, MouseEventKind};

use super::fixture;
use super::harness::Harness;

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

fn with_lull() -> Harness {
    let mut test = Harness::fight();
    test.wait(1000);
    Arc::make_mut(&mut test.own.sheet).offer = Some(fixture::offer());
    test.view.run.stage = Stage::Lull { until: 9000 };
    test.sync();
    test
}

#[test]
fn pressing_or_clicking_drop_twice_drops_one_item() {
    for is_mouse in [false, true] {
        let mut test = Harness::fight();
        test.type_keys("i");
        test.choose("Dagger");
        test.type_keys("↑");
        let cell = test.cell_of_text("Drop");
        for _ in 0..3 {
            if is_mouse {
                test.mouse(CLICK, cell)
            } else {
                test.type_keys("\n")
            }
            Arc::make_mut(&mut test.own.sheet).items.retain(|item| item.id != ItemId(1));
            test.sync();
            test.wait(150);
            test.assert_shows("Inventory");
        }
        assert_eq!(test.take_actions(), [Action::Drop(ItemId(1))]);
    }
}

#[test]
fn keys_and_clicks_that_go_on_after_the_kill_leave_the_result_showing() {
    let mut test = Harness::fight();
    test.end(Credits::default());
    test.take_sent();
    let cell = test.cell_of_text("Back to the lobby");
    for _ in 0..10 {
        test.type_keys(" ↑r\n");
        test.mouse(CLICK, cell);
        test.wait(200);
    }
    assert_eq!(test.take_sent(), []);
    test.assert_shows("▸ R Rematch");
    test.choose("R Rematch");
    assert_eq!(test.take_sent(), [ClientMessage::Ready(true)]);
}

#[test]
fn an_offer_ignores_the_attack_clicks_that_it_appears_under() {
    let mut test = with_lull();
    let cell = test.cell_of_text("Ricochet");
    for _ in 0..5 {
        test.mouse(CLICK, cell);
        test.wait(200);
    }
    assert_eq!(test.take_actions(), []);
    test.wait(600);
    test.mouse(CLICK, cell);
    assert_eq!(test.take_actions(), [Action::Pick { offer: 7, choice: 1 }]);
}

#[test]
fn during_an_offer_enter_chats_and_the_arrows_build() {
    let mut test = with_lull();
    test.wait(1000);
    test.type_keys("→\n1st?\n");
    assert_eq!(test.sent.pop(), Some(ClientMessage::Chat("1st?".into())));
    assert_eq!(test.take_actions(), [Action::Build(Dir::East)]);
}

#[test]
fn a_second_press_does_not_pick_from_the_next_offer() {
    let mut test = with_lull();
    test.wait(1000);
    test.type_keys("1");
    Arc::make_mut(&mut test.own.sheet).offer = Some(Offer { serial: 8, ..fixture::offer() });
    test.wait(200);
    test.type_keys("1");
    assert_eq!(test.take_actions(), [Action::Pick { offer: 7, choice: 0 }]);
}

#[test]
fn a_second_enter_after_chat_does_not_start_the_run() {
    let mut test = Harness::lobby();
    test.type_keys("/wait\n\n");
    assert_eq!(test.take_sent(), [ClientMessage::Chat("wait".into())]);
}

#[test]
fn the_cursor_stays_on_its_row_when_rows_come_and_go() {
    let mut test = Harness::lobby();
    test.choose("More");
    test.choose("People");
    test.type_keys("↓↓");
    test.room.members.remove(1);
    test.room.members.push(Member { id: MemberId(9), name: "New".into(), ..Member::default() });
    test.sync_room();
    test.assert_shows("▸ Zoe");
}
