-- Who may watch a group's tables. `mark` is a keyed hash of the person's id. `tapped_at` is their
-- last tap on a button in the group, and `admitted_at` the last time they were let in; 0 for never.
CREATE TABLE watchers (
    chat_id BIGINT NOT NULL,
    mark TEXT NOT NULL,
    tapped_at DOUBLE PRECISION NOT NULL,
    admitted_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, mark)
);
CREATE INDEX watchers_by_mark ON watchers (mark);
