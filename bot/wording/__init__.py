"""What several features, and the page, say about a table."""
