-- People who have sent /forgetme, while their past games are still being erased. Only the games
-- that ended by `last_ended_at` are erased, since they may have come back and played more.
CREATE TABLE erasures (
    person_id BIGINT PRIMARY KEY,
    last_ended_at DOUBLE PRECISION NOT NULL
);
DROP INDEX table_people_by_person;
CREATE INDEX table_people_by_person ON table_people (person_id, live, table_id);

-- All that is left of a forgotten person. `mark` is a keyed hash of their id, `deals` is a JSON
-- list of the latest deals of the day that they took, and `stage` is a `Stage`.
CREATE TABLE forgotten (
    mark TEXT NOT NULL,
    forgotten_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    deals TEXT NOT NULL,
    stage TEXT NOT NULL,
    PRIMARY KEY (mark, forgotten_at)
);

-- `closed` is set once the deal's day is over, and its places are final. `finishers_told` is how
-- many had a place when their messages were last drawn.
ALTER TABLE daily_deals ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE daily_deals ADD COLUMN finishers_told INTEGER NOT NULL DEFAULT 0;
UPDATE daily_deals SET closed = TRUE WHERE day < (SELECT MAX(day) - 1 FROM daily_deals);
CREATE INDEX daily_deals_open ON daily_deals (day) WHERE closed = FALSE;

-- Days that an outage or a change of time zone took from the players. They break no streak.
CREATE TABLE excused_days (
    day INTEGER PRIMARY KEY
);

-- The time zone in which days were last counted.
ALTER TABLE installation ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';
