"""Forecasts, run in worker processes. The workers import this package, so it stays light."""
