"""12 Days of Christmas: shed your cards in tricks where low is strong, and win the gifts."""
