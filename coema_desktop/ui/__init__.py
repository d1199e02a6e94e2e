"""The window. Each floor imports only those below it: see docs/architecture.md."""
