"""Odds and forecasts in the window."""
