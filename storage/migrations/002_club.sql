-- Telegram's doing, whereas `pictures` is an admin's choice.
ALTER TABLE chats ADD COLUMN photos_refused BOOLEAN NOT NULL DEFAULT FALSE;

-- Set in the transaction that adds a game to the standings, so that it counts exactly once.
ALTER TABLE tables ADD COLUMN counted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX tables_uncounted ON tables (ended_at, id)
    WHERE counted = FALSE AND (phase = 'finished' OR phase = 'abandoned');

-- How each finished game went for each person. The rating is null if the game was not rated.
CREATE TABLE results (
    person_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    place INTEGER NOT NULL,
    players INTEGER NOT NULL,
    rating INTEGER,
    rating_change INTEGER,
    PRIMARY KEY (table_id, person_id)
);
CREATE INDEX results_by_person ON results (person_id, ended_at, table_id);

-- Running totals, so that reading them costs the same however many games there have been.
CREATE TABLE tallies (
    person_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    with_people BOOLEAN NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best_score INTEGER,
    streak INTEGER NOT NULL,
    PRIMARY KEY (person_id, game, with_people)
);

CREATE TABLE ratings (
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    person_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (chat_id, game, person_id)
);
CREATE INDEX ratings_ladder ON ratings (chat_id, game, mu);
CREATE INDEX ratings_by_person ON ratings (person_id);

-- Who wants to be called when a lobby opens in a group.
CREATE TABLE subscriptions (
    chat_id BIGINT NOT NULL,
    person_id BIGINT NOT NULL,
    called_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, person_id)
);
CREATE INDEX subscriptions_by_person ON subscriptions (person_id);
