"""The stage and the plug that the rule sets with freely typed sheets share."""
