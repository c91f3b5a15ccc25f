"""The casino floor, along which a table is chosen."""
