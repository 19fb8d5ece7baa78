-- Mini App pages that somebody is looking at, on the wall clock. `stale_since` is set while the hand
-- in the chat is behind, and `called_at` while it is the person's turn and the chat has not rung.
CREATE TABLE pages (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    person_id BIGINT NOT NULL,
    page TEXT NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    stale_since DOUBLE PRECISION,
    called_at DOUBLE PRECISION,
    PRIMARY KEY (table_id, person_id, page)
);
