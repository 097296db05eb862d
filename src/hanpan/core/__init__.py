"""What every game shares: the Game and View interfaces, errors, seeded chance, records."""
