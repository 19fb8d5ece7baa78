"""The settings of a person or a group, their language included."""
