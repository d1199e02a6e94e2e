"""Odds and forecasts in words."""
