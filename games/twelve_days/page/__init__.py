"""12 Days of Christmas in the Mini App."""
