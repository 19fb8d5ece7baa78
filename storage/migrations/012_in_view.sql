-- Of a message that is kept in view in its group: when it was put there, and more. A JSON object.
ALTER TABLE messages ADD COLUMN placement TEXT;
