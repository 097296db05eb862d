"""How `random` and `casual` play 우리사이느은, from a view."""

from random import Random

from hanpan.urisai.view import UrisaiView


def random_choice(view: UrisaiView, random: Random) -> str:
    return random.choice(view.legal)


casual_choice = random_choice
