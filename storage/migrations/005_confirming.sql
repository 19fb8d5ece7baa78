-- Whether to ask before each move. Null until the person has been offered it.
ALTER TABLE people ADD COLUMN confirm_moves BOOLEAN;
