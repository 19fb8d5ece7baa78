-- `due_at` is on the table clock, and `ended_at` on the wall clock.
CREATE TABLE tournaments (
    id {serial},
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    stage TEXT NOT NULL,
    due_at DOUBLE PRECISION,
    ended_at DOUBLE PRECISION,
    document TEXT NOT NULL
);
CREATE INDEX tournaments_of_chat ON tournaments (chat_id, ended_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- Everyone whom a tournament's document names.
CREATE TABLE tournament_people (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    person_id BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, person_id)
);
CREATE INDEX tournament_people_by_person ON tournament_people (person_id);

-- What a rated game adds to a person's month, in 840ths of a point.
CREATE TABLE season_points (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    person_id BIGINT NOT NULL,
    parts INTEGER NOT NULL,
    PRIMARY KEY (table_id, person_id)
);
DROP INDEX tables_of_chat;
CREATE INDEX tables_of_chat ON tables (chat_id, ended_at);

-- Earlier games, in whole points: 12 shared out over the rivals, for each one beaten or tied with.
INSERT INTO season_points (table_id, person_id, parts)
    SELECT own.table_id, own.person_id, 840 * ROUND(1.0 * SUM(
        CASE WHEN own.place < rival.place THEN 12 WHEN own.place = rival.place THEN 6 ELSE 0 END
    ) / COUNT(*))
    FROM results AS own JOIN results AS rival
        ON rival.table_id = own.table_id AND rival.person_id <> own.person_id
    WHERE own.rating IS NOT NULL AND rival.rating IS NOT NULL
    GROUP BY own.table_id, own.person_id;
