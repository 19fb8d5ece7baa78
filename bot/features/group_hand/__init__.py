"""A hand in the group, which its owner alone sees. `turn` draws it, as it does the private one."""
