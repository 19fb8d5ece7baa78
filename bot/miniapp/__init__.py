"""The Mini App: a page on which a table is played by touch, beside the chat."""
