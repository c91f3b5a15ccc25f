"""The game's colours."""

Colour = tuple[int, int, int]

INK: Colour = (0x12, 0x14, 0x2B)
PANEL: Colour = (0x1A, 0x1D, 0x3E)
RAIL: Colour = (0x3A, 0x10, 0x30)
GOLD: Colour = (0xF2, 0xC1, 0x4E)
CREAM: Colour = (0xFB, 0xF3, 0xDF)
MINT: Colour = (0x5F, 0xF2, 0xC0)
SKY: Colour = (0x8C, 0xC4, 0xFF)
BUTTON: Colour = (0x2B, 0x2F, 0x63)
VIOLET: Colour = (0x6C, 0x70, 0xC9)
LILAC: Colour = (0xB9, 0xBC, 0xEA)
FADED: Colour = (0x8A, 0x8D, 0xB8)
# The cards' red is too dark to read on INK, and too light to read CREAM on: text uses these two.
ROSE: Colour = (0xFF, 0x8A, 0x9B)
WINE: Colour = (0xA8, 0x18, 0x38)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def to_hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
