-- A personal message is in a group, and `person_id` alone sees it. Telegram calls it ephemeral, and
-- gives it no `message_id`. `tap_id` is the tap that asked for a new copy, until that is sent.
ALTER TABLE messages ADD COLUMN personal BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE messages ADD COLUMN ephemeral_id BIGINT;
ALTER TABLE messages ADD COLUMN tap_id TEXT;
ALTER TABLE messages ADD COLUMN tapped_at DOUBLE PRECISION;

-- Set once the person taps a button of a personal message, which proves that their app shows it.
ALTER TABLE people ADD COLUMN sees_personal BOOLEAN NOT NULL DEFAULT FALSE;

-- Groups in which Telegram takes no personal messages. The id 0 stands for the whole server.
CREATE TABLE personal_refusals (
    chat_id BIGINT PRIMARY KEY,
    until DOUBLE PRECISION NOT NULL
);

-- Hands that are not sent to the private chat yet, since a personal message is showing them.
CREATE TABLE fallbacks (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    person_id BIGINT NOT NULL,
    request TEXT NOT NULL,
    check_at DOUBLE PRECISION NOT NULL,
    send_at DOUBLE PRECISION,
    PRIMARY KEY (table_id, person_id)
);

-- When each of the last minute's messages reached a busy group, as a JSON list. The next leader
-- reads it, so that the group's flood limit holds across a restart.
CREATE TABLE group_minutes (
    chat_id BIGINT PRIMARY KEY,
    latest DOUBLE PRECISION NOT NULL,
    times TEXT NOT NULL
);
