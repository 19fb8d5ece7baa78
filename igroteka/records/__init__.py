"""Reading game records from files, and telling them in words."""
