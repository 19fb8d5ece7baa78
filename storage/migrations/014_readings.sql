-- The subjects that each kept message was drawn from: see storage/subjects.py. `reads` lists them
-- for the courier, and is NULL until it has looked. `readings` finds the messages of a subject.
ALTER TABLE messages ADD COLUMN reads TEXT;
CREATE TABLE readings (
    message BIGINT NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
    subject INTEGER NOT NULL,
    PRIMARY KEY (message, subject)
);
CREATE INDEX readings_by_subject ON readings (subject);
