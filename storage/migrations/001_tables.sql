-- One row. The table clock is the wall clock less `downtime`.
CREATE TABLE uptime (
    heartbeat DOUBLE PRECISION,
    downtime DOUBLE PRECISION NOT NULL
);
INSERT INTO uptime (heartbeat, downtime) VALUES (NULL, 0);

-- Updates from Telegram. A done one loses its body, and its id stays a while to drop repeats.
CREATE TABLE inbox (
    update_id BIGINT PRIMARY KEY,
    received_at DOUBLE PRECISION NOT NULL,
    body TEXT
);
CREATE INDEX inbox_waiting ON inbox (received_at, update_id) WHERE body IS NOT NULL;
CREATE INDEX inbox_age ON inbox (received_at);

-- Those who have written to the bot in private.
CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    language_chosen BOOLEAN NOT NULL,
    reachable BOOLEAN NOT NULL,
    pictures BOOLEAN NOT NULL
);

CREATE TABLE chats (
    id BIGINT PRIMARY KEY,
    title TEXT NOT NULL,
    username TEXT,
    language TEXT NOT NULL,
    pictures BOOLEAN NOT NULL,
    greeted BOOLEAN NOT NULL,
    presets TEXT NOT NULL,
    moved_to BIGINT
);

-- `document` is the table and its game's state. The other columns are what is searched by.
-- `due_at` is on the table clock, `think_at` and `ended_at` on the wall clock.
CREATE TABLE tables (
    id {serial},
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    phase TEXT NOT NULL,
    due_at DOUBLE PRECISION,
    think_at DOUBLE PRECISION,
    ended_at DOUBLE PRECISION,
    document TEXT NOT NULL
);
CREATE UNIQUE INDEX tables_live ON tables (chat_id, thread_id, kind) WHERE ended_at IS NULL;
CREATE INDEX tables_of_chat ON tables (chat_id);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_thinking ON tables (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX tables_ended ON tables (ended_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_closed ON tables (ended_at) WHERE phase = 'closed';

CREATE TABLE log (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Everyone whom a table's document names.
CREATE TABLE table_people (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    person_id BIGINT NOT NULL,
    live BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, person_id)
);
CREATE INDEX table_people_by_person ON table_people (person_id, live);

-- Who has finished a game of which kind, and so needs no more explaining.
CREATE TABLE veterans (
    person_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (person_id, game)
);

-- What the courier owes each chat. `due_at` is set while `shown` is behind `wanted`.
CREATE TABLE messages (
    id {serial},
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    topic TEXT NOT NULL,
    kind TEXT NOT NULL,
    table_id BIGINT REFERENCES tables (id) ON DELETE CASCADE,
    person_id BIGINT,
    facts TEXT NOT NULL,
    lasting BOOLEAN NOT NULL,
    wanted INTEGER NOT NULL,
    wanted_anew INTEGER NOT NULL,
    due_at DOUBLE PRECISION,
    shown INTEGER NOT NULL DEFAULT 0,
    message_id BIGINT,
    digest TEXT,
    picture TEXT,
    shown_turn INTEGER,
    shown_at DOUBLE PRECISION,
    UNIQUE (chat_id, thread_id, topic)
);
CREATE INDEX messages_due ON messages (chat_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX messages_of_table ON messages (table_id);

-- Chats in which Telegram told us to wait.
CREATE TABLE pauses (
    chat_id BIGINT PRIMARY KEY,
    until DOUBLE PRECISION NOT NULL
);
