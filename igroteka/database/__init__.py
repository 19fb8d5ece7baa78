"""Opening the operator's database, with advice when it will not do."""
