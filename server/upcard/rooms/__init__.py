"""Rooms: the stored value, the view of a seat, and the service that commits and delivers."""
