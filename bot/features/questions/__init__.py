"""The frame of a question that is asked before a step, and the button that closes a message."""
