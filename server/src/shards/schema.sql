-- Shards that start together must not make the tables at once. The number is "Arena" in ASCII.
SELECT pg_advisory_xact_lock(281092451937);

CREATE TABLE IF NOT EXISTS arena_hall (
    is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    version integer NOT NULL DEFAULT 1,
    id text NOT NULL DEFAULT gen_random_uuid(),
    relay_secret text NOT NULL DEFAULT gen_random_uuid(),
    -- The last one given. Whoever gives one locks this row, so revisions appear in order.
    revision bigint NOT NULL DEFAULT 0
);
INSERT INTO arena_hall DEFAULT VALUES ON CONFLICT DO NOTHING;

CREATE TABLE IF NOT EXISTS arena_results (
    id text PRIMARY KEY,
    revision bigint NOT NULL UNIQUE,
    -- Null once the operator has removed it.
    result json
);

CREATE TABLE IF NOT EXISTS arena_profiles (
    device text PRIMARY KEY,
    revision bigint NOT NULL UNIQUE,
    profile json NOT NULL
);

CREATE TABLE IF NOT EXISTS arena_shards (
    letter text,
    address text,
    published_at timestamptz NOT NULL,
    listing json NOT NULL,
    PRIMARY KEY (letter, address)
);
