"""The five scenes of a round. They hold no rules: they offer moves and show events."""
