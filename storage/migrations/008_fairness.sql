-- The names of the settings that an admin chose, which nobody else changes. A JSON list.
ALTER TABLE chats ADD COLUMN admin_set TEXT NOT NULL DEFAULT '[]';

-- For when somebody else has the same name.
ALTER TABLE people ADD COLUMN other_name TEXT NOT NULL DEFAULT '';

-- The topic of a private chat in which the message was asked for. It is no part of the key.
ALTER TABLE messages ADD COLUMN private_thread BIGINT NOT NULL DEFAULT 0;

-- The groups in which a person has sat down or subscribed. `number` is the order they came in.
CREATE TABLE members (
    person_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    present BOOLEAN NOT NULL,
    PRIMARY KEY (person_id, chat_id)
);
CREATE INDEX members_of_chat ON members (chat_id);
INSERT INTO members (person_id, chat_id, number, present)
    SELECT person_id, chat_id, MIN(number), TRUE FROM (
        SELECT person_id, chat_id, id AS number FROM table_people JOIN tables ON id = table_id
        UNION ALL SELECT person_id, chat_id, 0 FROM subscriptions
    ) AS known
    WHERE chat_id < 0 AND person_id IN (SELECT id FROM people)
    GROUP BY person_id, chat_id;
