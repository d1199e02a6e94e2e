"""The mage's craft between fights."""
