"""Rooms: the stored value, its pure steps, the view of a seat, and the service that commits and delivers."""
