"""The same company plays again."""
