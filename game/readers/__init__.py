"""Input as people type and save it. Each reader gives a value or raises `InputError`."""
