"""The Midnight Tour: eight rooms, their bosses, and a shop of charms between them."""
