"""Everything that is drawn. Sprites draw what they are told and know no rules."""
