"""Programs that make what ships: the art and the computers' weights. They are not installed."""
