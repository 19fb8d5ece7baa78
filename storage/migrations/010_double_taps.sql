-- Checksums of who tapped, on which screen and which button, so that any process knows a double tap.
ALTER TABLE inbox ADD COLUMN finger BIGINT;
ALTER TABLE inbox ADD COLUMN screen BIGINT;
ALTER TABLE inbox ADD COLUMN button BIGINT;
