CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL,
    room TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_expiry ON rooms (expires_at);

CREATE TABLE results (
    id TEXT PRIMARY KEY,
    finished_at INTEGER NOT NULL,
    mode TEXT NOT NULL,
    boss TEXT NOT NULL,
    boss_name TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    players INTEGER NOT NULL,
    daily TEXT,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    seed TEXT NOT NULL,
    oaths TEXT NOT NULL,
    heroes TEXT NOT NULL,
    bots INTEGER NOT NULL,
    resumed INTEGER NOT NULL,
    modified INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_board
    ON results (mode, difficulty, players, won DESC, score DESC, ticks, boss);
CREATE INDEX results_by_rank ON results (won DESC, score DESC, ticks);
CREATE INDEX results_by_day ON results (daily) WHERE daily IS NOT NULL;
