-- Checksums by which any process can recognise a double tap: of the person who tapped (`finger`),
-- of all the message's buttons (`screen`), and of the button that they pressed.
ALTER TABLE inbox ADD COLUMN finger BIGINT;
ALTER TABLE inbox ADD COLUMN screen BIGINT;
ALTER TABLE inbox ADD COLUMN button BIGINT;
