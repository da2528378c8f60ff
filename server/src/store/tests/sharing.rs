//! What a shard sends to a shared hall of fame, and what it makes of the changes that it gets.

use super::*;

fn cursor() -> HallCursor {
    HallCursor { hall: "hall".into(), revision: 1 }
}

async fn unsent(data: &Fixture) -> Vec<Change> {
    data.store.unsent(100).await.unwrap().unwrap_or_default().0.results
}

#[tokio::test]
async fn earlier_results_are_sent_on_joining_and_one_that_changes_meanwhile_is_sent_again() {
    let data = Fixture::new(0);
    data.record(victory(1, 50));
    data.record(victory(2, 50));
    assert_eq!(unsent(&data).await, []);
    data.store.join_hall("hall".into()).await.unwrap();
    let (changes, position) = data.store.unsent(100).await.unwrap().unwrap();
    assert_eq!(changes.results.len(), 2);
    data.store.remove_score(id(1)).await.unwrap();
    data.store.mark_sent(position).await.unwrap();
    assert_eq!(unsent(&data.restart().await).await, [Change { id: id(1), row: None }]);
}

#[tokio::test]
async fn a_removed_result_comes_back_neither_from_its_room_nor_from_another_shard() {
    let data = Fixture::new(0);
    data.record(victory(1, 50));
    data.store.remove_score(id(1)).await.unwrap();
    assert_eq!(data.record(victory(1, 60)).rank, None);
    let change = Change { id: id(1), row: Some(ResultRow::from(&*victory(1, 70))) };
    data.store
        .receive(Batch { results: vec![change], ..Batch::default() }, cursor())
        .await
        .unwrap();
    assert!(data.list(Board::default()).await.is_empty());
}

#[tokio::test]
async fn a_result_received_twice_is_listed_once_and_not_sent_back() {
    let data = Fixture::new(0);
    data.store.join_hall("hall".into()).await.unwrap();
    let row = ResultRow { replay_elsewhere: true, ..ResultRow::from(&*victory(1, 70)) };
    for _ in 0..2 {
        let change = Change { id: id(1), row: Some(row.clone()) };
        data.store
            .receive(Batch { results: vec![change], ..Batch::default() }, cursor())
            .await
            .unwrap();
    }
    let scores = data.list(Board::default()).await;
    assert_eq!((scores.len(), scores[0].has_replay, unsent(&data).await), (1, true, vec![]));
    assert_eq!(data.store.hall_cursor().await.unwrap(), Some(cursor()));
}

#[test]
fn a_rename_and_a_later_end_of_the_run_combine_in_either_order() {
    let first = ResultRow::from(&*victory(1, 50));
    let deeper = ResultRow { ticks: 900, depth: 5, won: false, score: 40, ..first.clone() };
    let mut renamed = first;
    renamed.rename("Al".into(), "Bo".into());
    let merged = renamed.clone().merge(deeper.clone());
    assert_eq!(
        (&*merged.heroes[0].name, merged.depth, merged.won, merged.score),
        ("Bo", 5, true, 50)
    );
    assert_eq!(deeper.clone().merge(renamed), merged);
    assert_eq!(merged.clone().merge(deeper), merged);
}
