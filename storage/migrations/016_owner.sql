-- A `closed` bot turns strangers away. `requests_told_at` is when the owners were last told of
-- strangers who ask to play, and `downtime_told` is how much of the downtime was reported to them.
ALTER TABLE installation ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE installation ADD COLUMN requests_told_at DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE installation ADD COLUMN downtime_told DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE installation SET downtime_told = (SELECT downtime FROM uptime);

CREATE TABLE owners (
    person_id BIGINT PRIMARY KEY
);

-- The SHA-256 of the secret of each link that would make an owner.
CREATE TABLE owner_links (
    digest TEXT PRIMARY KEY,
    made_at DOUBLE PRECISION NOT NULL
);

-- The groups that the bot is in and serves, even when it is closed.
CREATE TABLE served_groups (
    chat_id BIGINT PRIMARY KEY
);
INSERT INTO served_groups (chat_id) SELECT id FROM chats WHERE moved_to IS NULL
    AND (greeted = TRUE OR id IN (SELECT chat_id FROM tables WHERE ended_at IS NULL));

-- Those whom a closed bot serves without a group: allowed by an owner, or invited by a link.
CREATE TABLE passes (
    person_id BIGINT PRIMARY KEY,
    may_invite BOOLEAN NOT NULL
);

-- A person's id, or a group's. It outlasts /forgetme.
CREATE TABLE bans (
    chat_id BIGINT PRIMARY KEY
);

-- People and groups that have asked to play. `stage` is new, told or refused.
CREATE TABLE access_requests (
    chat_id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    asked_at DOUBLE PRECISION NOT NULL,
    stage TEXT NOT NULL
);
CREATE INDEX access_requests_by_stage ON access_requests (stage, asked_at);

-- The troubles that have been reported to the owners, and are not over yet.
CREATE TABLE troubles (
    name TEXT PRIMARY KEY
);
