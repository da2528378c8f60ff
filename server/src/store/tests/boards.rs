//! Ranks, filters and pages.

use super::*;

#[tokio::test]
async fn a_result_is_ranked_on_its_own_board() {
    let data = Fixture::new(0);
    let rank = |result| data.record(result).rank;
    let ranks = [(1, 50), (2, 70), (3, 60), (4, 60)].map(|(n, score)| rank(victory(n, score)));
    assert_eq!(ranks, [1, 1, 2, 3].map(Some));

    let [mut defeat, mut other_boss, mut daily, mut bots] = [5, 6, 7, 8].map(|n| victory(n, 1));
    (defeat.report.outcome, defeat.report.score) = (Outcome::Defeat, 999);
    other_boss.boss = Entry { key: "other".into(), ..Entry::default() };
    daily.flags.daily = Some(0);
    (bots.is_ranked, bots.flags.bots, bots.report.score) = (false, true, 999);
    assert_eq!([defeat, other_boss, daily, bots].map(rank), [Some(5), Some(1), Some(1), None]);

    let all = data.list(Board::default()).await;
    assert_eq!(all.iter().map(|it| it.row.score).collect::<Vec<_>>(), [70, 60, 60, 50, 1, 1, 999]);
    let unranked = data.list(Board { bots: Bots::Only, ..Board::default() }).await;
    assert_eq!((unranked.len(), unranked[0].rank), (1, None));
}

#[tokio::test]
async fn a_party_that_falls_after_its_victory_keeps_the_victory() {
    let data = Fixture::new(0);
    data.record(victory(1, 50));
    let mut deeper = victory(1, 40);
    (deeper.report.outcome, deeper.report.depth, deeper.report.ticks) = (Outcome::Defeat, 5, 900);
    data.record(deeper);
    let listing = data.store.scores(Board::default(), Page { number: 1, size: 9 }).await.unwrap();
    let row = &listing.scores[0].row;
    assert_eq!((listing.total, row.won, row.score, row.depth), (1, true, 50, 5));
}

#[tokio::test]
async fn every_page_of_every_filter_equals_a_plain_sort_and_ranks_agree() {
    let (data, mut rng) = (Fixture::new(0), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    let mut below = |bound: u32| rng.next_u32() % bound;
    let word = |words: [&str; 2], index: u32| words[index as usize].to_owned();
    let mut rows: Vec<_> = (0..=255)
        .map(|number| ResultRow {
            rules: 1 + below(2),
            mode: word(["arena", "descent"], below(2)),
            boss: word(["a", "b"], below(2)),
            daily: (below(3) == 0).then(|| word(["2001-01-01", "2001-01-02"], below(2))),
            bots: below(2) == 0,
            won: below(2) == 0,
            score: below(4),
            ticks: below(3),
            finished_at: below(2).into(),
            ..ResultRow::from(&*victory(number, 0))
        })
        .collect();
    let stored = rows.clone();
    let store_all = move |writer: &mut Writer| {
        let all = |db: &rusqlite::Transaction| {
            stored.iter().try_for_each(|row| results::replace(db, row))
        };
        writer.folder.transact(database::Survives::Crash, all).unwrap();
    };
    data.store.ask(store_all).await.unwrap();
    rows.sort_by_key(|row| {
        (
            std::cmp::Reverse((row.rules, row.won, row.score)),
            row.ticks,
            row.finished_at,
            row.id.clone(),
        )
    });

    for _ in 0..40 {
        let board = Board {
            rules: (below(2) == 0).then(|| 1 + below(2)),
            mode: (below(2) == 0).then(|| word(["arena", "descent"], below(2))),
            boss: (below(2) == 0).then(|| word(["a", "b"], below(2))),
            daily: (below(4) == 0).then(|| "2001-01-01".into()),
            bots: [Bots::Any, Bots::With, Bots::Without][below(3) as usize],
            ..Board::default()
        };
        let is_on_board = |row: &&ResultRow| {
            board.rules.is_none_or(|rules| rules == row.rules)
                && board.mode.as_ref().is_none_or(|mode| *mode == row.mode)
                && board.boss.as_ref().is_none_or(|boss| *boss == row.boss)
                && (board.daily.is_none() || board.daily == row.daily)
                && board.bots != if row.bots { Bots::Without } else { Bots::With }
        };
        let expected: Vec<_> = rows.iter().filter(is_on_board).collect();
        let page = Page { number: 1 + below(3), size: 1 + below(40) };
        let listing = data.store.scores(board.clone(), page).await.unwrap();
        let on_page = expected.chunks(page.size as usize).nth(page.number as usize - 1);
        let listed: Vec<_> = listing.scores.iter().map(|score| &score.row).collect();
        assert_eq!((listing.total, &listed[..]), (expected.len() as u64, on_page.unwrap_or(&[])));
    }
    let database = database::open_read_only(&data.home.path().join(DATABASE)).unwrap();
    for row in rows.iter().step_by(7) {
        let place = Board::of(row).top(&database, 999).unwrap().iter().position(|id| *id == row.id);
        assert_eq!(crate::store::boards::rank(&database, row).unwrap(), place.unwrap() as u32 + 1);
    }
}

#[tokio::test]
async fn a_page_past_the_listed_places_is_refused_unless_it_is_past_the_end() {
    let data = Fixture::new(0);
    data.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10050)
        INSERT INTO results SELECT i, 0, 'arena', 'x', 'X', 'easy', 1 + i % 8, NULL, 1, i, 1, 1,
            '7', '[]', '[]', 0, 0, 0, 1, 1, 0, '[]', 0, '[]' FROM n",
    )
    .await;
    let page = async |number| data.store.scores(Board::default(), Page { number, size: 100 }).await;
    let last = page(100).await.unwrap().scores.pop().unwrap();
    assert_eq!((last.rank, last.row.score), (Some(MAX_PLACES), 51));
    assert!(matches!(page(101).await.err().unwrap().downcast_ref(), Some(Rejected::TooDeep)));
    assert!(page(u32::MAX).await.unwrap().scores.is_empty());
    assert_eq!(data.errors(), 0);
}

#[tokio::test]
async fn a_damaged_row_is_counted_and_left_out_of_its_page() {
    let data = Fixture::new(0);
    for number in 1..=4 {
        data.record(victory(number, number.into()));
    }
    data.sql("UPDATE results SET heroes = '[{' WHERE score = 2").await;
    data.sql("UPDATE results SET depth = -1 WHERE score = 3").await;
    let scores = data.list(Board::default()).await;
    assert_eq!(scores.iter().map(|score| score.row.score).collect::<Vec<_>>(), [4, 1]);
    assert_eq!(data.errors(), 2);
}
