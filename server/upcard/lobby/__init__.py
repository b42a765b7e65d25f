"""Where strangers meet: tickets, pairing and seating."""
