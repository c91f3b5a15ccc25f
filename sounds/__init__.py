"""Synthesised cues and music. The game needs only `sounds.cue` and `sounds.mixer`."""
