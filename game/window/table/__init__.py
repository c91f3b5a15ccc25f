"""The table screen: layout, sprites, and the playback of events."""
