"""The pictures of 12 Days."""
