"""Many games at once, with faults injected and the outcome checked."""
