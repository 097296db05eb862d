"""One Card (원카드). `rules.py` holds the rules; `game.py` gives them the public interface."""
