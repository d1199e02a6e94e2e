"""Backups, the bin, and recovery from a damaged library."""
