-- One seat's review. `moves` holds the verdicts so far, and `total` is how many there will be.
CREATE TABLE reviews (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    person_id BIGINT NOT NULL,
    asked_at DOUBLE PRECISION NOT NULL,
    total INTEGER NOT NULL,
    moves TEXT NOT NULL,
    pending BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX reviews_by_person ON reviews (person_id, asked_at);
CREATE INDEX reviews_pending ON reviews (asked_at) WHERE pending = TRUE;

-- A day is counted from 1970, in UTC. `pending` is set while Hard has yet to play the deal.
CREATE TABLE daily_deals (
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    seed TEXT NOT NULL,
    hard_margin INTEGER,
    pending BOOLEAN NOT NULL,
    PRIMARY KEY (day, game)
);
CREATE INDEX daily_deals_pending ON daily_deals (day) WHERE pending = TRUE;

-- `margin` is null unless the game was played to its end, and `ranked` is set if that was in time.
CREATE TABLE daily_tries (
    person_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    margin INTEGER,
    ranked BOOLEAN NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (person_id, day, game)
);
CREATE INDEX daily_tries_ranking ON daily_tries (day, game, margin) WHERE ranked = TRUE;
CREATE INDEX daily_tries_by_table ON daily_tries (table_id);

-- Games in which every opponent was a computer of one level.
CREATE TABLE level_records (
    person_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (person_id, game, level)
);

-- Games that were counted before there were such records. They are worked off when a bot starts.
CREATE TABLE level_backlog (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO level_backlog (table_id) SELECT id FROM tables WHERE counted = TRUE;
