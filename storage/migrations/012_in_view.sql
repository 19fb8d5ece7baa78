-- A `Placement` as JSON, for a message that is sent again when a group's talk pushes it out of view.
ALTER TABLE messages ADD COLUMN placement TEXT;
