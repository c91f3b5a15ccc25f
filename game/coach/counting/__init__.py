"""Card counting: systems, index plays, bet spreads and their drills."""
