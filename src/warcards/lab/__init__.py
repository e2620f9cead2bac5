"""Questions about many games: batches, their statistics, every deal of a deck, and record deals."""
