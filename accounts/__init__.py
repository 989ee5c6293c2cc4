"""Families, their players and devices, and what parents decide for them."""
