"""Kairon: roll-under d12 combat."""
