"""Benchmarks of the Mini App."""
