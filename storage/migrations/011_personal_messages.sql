-- A personal message is in a group, and `person_id` alone sees it. Telegram calls it ephemeral, and
-- gives it no `message_id`. `tap_id` is set while a tap asks for a new copy of it.
ALTER TABLE messages ADD COLUMN personal BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE messages ADD COLUMN ephemeral_id BIGINT;
ALTER TABLE messages ADD COLUMN tap_id TEXT;
ALTER TABLE messages ADD COLUMN tapped_at DOUBLE PRECISION;

-- They have tapped a button of a personal message, so their app shows them.
ALTER TABLE people ADD COLUMN sees_personal BOOLEAN NOT NULL DEFAULT FALSE;

-- Groups in which Telegram takes no personal messages. The id 0 stands for the whole server.
CREATE TABLE personal_refusals (
    chat_id BIGINT PRIMARY KEY,
    until DOUBLE PRECISION NOT NULL
);

-- Requests for a private chat that are held back while a personal message does their work.
CREATE TABLE fallbacks (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    person_id BIGINT NOT NULL,
    request TEXT NOT NULL,
    check_at DOUBLE PRECISION NOT NULL,
    send_at DOUBLE PRECISION,
    PRIMARY KEY (table_id, person_id)
);

-- When the last minute's messages reached a group that has had them in bursts. A JSON list.
CREATE TABLE group_minutes (
    chat_id BIGINT PRIMARY KEY,
    latest DOUBLE PRECISION NOT NULL,
    times TEXT NOT NULL
);
