"""Carries out one action at one table in one transaction, and wakes for what falls due."""
