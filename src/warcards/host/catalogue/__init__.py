"""What the set-up needs: the games, their rules, and saved house rules."""
