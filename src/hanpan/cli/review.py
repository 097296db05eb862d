"""`hanpan review`."""


def review() -> None:
    raise NotImplementedError
