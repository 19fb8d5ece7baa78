"""Playing with friends who share no group, by a link."""
