"""The running bot: its wiring, its process, its HTTP port and its log."""
