"""Brings each message into line with its screen, as the flood limits allow."""
