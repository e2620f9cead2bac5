"""What a seat has seen: its view, its memory, and samples of the games that it could be in."""
