"""Rooms: every game in the app is played in one, on one device or on several."""
