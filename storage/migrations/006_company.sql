-- A group, or a topic of one, has up to four live tables, each in a slot of its own.
ALTER TABLE tables ADD COLUMN slot INTEGER NOT NULL DEFAULT 1;
DROP INDEX tables_live;
CREATE INDEX tables_live ON tables (chat_id, thread_id) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX tables_slots ON tables (chat_id, thread_id, slot)
    WHERE ended_at IS NULL AND kind = 'group';

-- Who tapped "Count me in next", and has yet to be asked.
CREATE TABLE latecomers (
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    person_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, thread_id, person_id)
);
CREATE INDEX latecomers_by_person ON latecomers (person_id);
