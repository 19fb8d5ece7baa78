-- Which share of Telegram's quota a message takes: see `MessageClass`.
ALTER TABLE messages ADD COLUMN message_class INTEGER NOT NULL DEFAULT 1;
-- Seconds for which the player to move has waited for this hand, not yet given back to their clock.
ALTER TABLE messages ADD COLUMN waited DOUBLE PRECISION NOT NULL DEFAULT 0;

-- One row: the bot that this database belongs to. `restored` is set in a backup.
CREATE TABLE installation (
    bot_id BIGINT,
    username TEXT,
    restored BOOLEAN NOT NULL
);
INSERT INTO installation (bot_id, username, restored) VALUES (NULL, NULL, FALSE);
