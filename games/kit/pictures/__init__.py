"""Pictures: frozen descriptions that draw themselves from sprites, in a worker process."""
