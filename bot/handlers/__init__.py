"""What each command and button does. Handlers run inside a transaction, and never send."""
