"""Printed pages in words."""
