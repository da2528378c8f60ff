-- Always one row.
CREATE TABLE server (
    -- Seconds for which this folder has been served. Saves expire by it and not by the wall clock.
    uptime INTEGER NOT NULL,
    -- The shared hall of fame that results were last sent to, and its last revision read.
    hall TEXT,
    hall_revision INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES (0, NULL, 0);

-- `expires_at` now counts uptime, and every save starts its period anew.
ALTER TABLE rooms ADD COLUMN depth INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN runs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN owner TEXT;
ALTER TABLE rooms ADD COLUMN replay TEXT;
UPDATE rooms SET depth = coalesce(CAST(room ->> '$.progress.depth' AS INTEGER), 0)
    WHERE json_valid(room);
UPDATE rooms SET expires_at = iif(depth = 0, 7, 365) * 86400;
CREATE INDEX rooms_by_owner ON rooms (owner) WHERE owner IS NOT NULL;

DROP INDEX results_by_board;
DROP INDEX results_by_rank;
DROP INDEX results_by_day;
ALTER TABLE results ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN renames TEXT NOT NULL DEFAULT '[]';
ALTER TABLE results ADD COLUMN replay_elsewhere INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN aspects TEXT NOT NULL DEFAULT '[]';
UPDATE results SET ranked = 0 WHERE CASE WHEN bots AND json_valid(heroes)
    THEN (SELECT min(atom) FROM json_tree(heroes) WHERE key = 'bot') END;

-- Results that agree in everything that a board can filter by form a group. These indexes hold
-- each group in order, and a board is read by merging its groups.
CREATE INDEX results_by_group ON results (
    rules, mode, boss, difficulty, players, bots, ranked,
    won DESC, score DESC, ticks, finished_at, id
);
CREATE INDEX results_by_daily_group ON results (
    daily, rules, mode, boss, difficulty, players, bots, ranked,
    won DESC, score DESC, ticks, finished_at, id
) WHERE daily IS NOT NULL;

-- The size of each group, over all days where `daily` is empty, and else for that day.
CREATE TABLE result_groups (
    daily TEXT NOT NULL,
    rules INTEGER NOT NULL,
    mode TEXT NOT NULL,
    boss TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    players INTEGER NOT NULL,
    bots INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (daily, rules, mode, boss, difficulty, players, bots, ranked)
) STRICT, WITHOUT ROWID;
INSERT INTO result_groups
    SELECT '', rules, mode, boss, difficulty, players, bots, ranked, count(*)
    FROM results GROUP BY 2, 3, 4, 5, 6, 7, 8;
INSERT INTO result_groups
    SELECT daily, rules, mode, boss, difficulty, players, bots, ranked, count(*)
    FROM results WHERE daily IS NOT NULL AND daily != '' GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;

CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO result_groups
        SELECT day, new.rules, new.mode, new.boss, new.difficulty, new.players, new.bots,
            new.ranked, 1
        FROM (SELECT '' AS day UNION SELECT new.daily) WHERE day IS NOT NULL
        ON CONFLICT DO UPDATE SET size = size + 1;
END;
CREATE TRIGGER result_deleted AFTER DELETE ON results BEGIN
    UPDATE result_groups SET size = size - 1
        WHERE daily IN ('', old.daily) AND (rules, mode, boss, difficulty, players, bots, ranked) =
            (old.rules, old.mode, old.boss, old.difficulty, old.players, old.bots, old.ranked);
END;

-- Results that the operator removed, so that neither their room nor another shard adds them again.
CREATE TABLE removed_results (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE profiles (
    device TEXT PRIMARY KEY,
    profile TEXT NOT NULL
) STRICT;

-- Results and profiles whose latest change the shared hall of fame does not have yet.
CREATE TABLE outbox (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE bans (
    network TEXT PRIMARY KEY,
    since INTEGER NOT NULL,
    until INTEGER
) STRICT;
