"""우리사이느은. `round.py` and `match.py` hold the rules; `game.py` gives them the public interface."""
