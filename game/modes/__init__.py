"""What strings rounds together."""
