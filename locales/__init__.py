"""Every word that a player sees, in Fluent: one folder a language."""
