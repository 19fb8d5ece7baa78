"""Takes an update to the handler that declares it, inside one transaction."""
