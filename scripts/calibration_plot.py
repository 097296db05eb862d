"""The picture of a calibration check: chances given against games won."""

from typing import NamedTuple

SIDE, LEFT, TOP, BELOW, RIGHT = 280, 62, 40, 52, 28
COLUMNS = 2
KEY_HEIGHT = 28
STYLE = (
    "text{font:13px system-ui,sans-serif;fill:#333;text-anchor:middle}.title{font-size:15px;font-weight:600}"
    ".end{text-anchor:end}.grid{stroke:#ddd;fill:none}.band{fill:#dcebe0}.ideal{stroke:#7fa58a}"
    ".bar{stroke:#1d4f91;stroke-width:1.5}circle{fill:#1d4f91;stroke:#1d4f91}.few{fill:#fff}"
)


class Tenth(NamedTuple):
    count: int
    given: float
    won: float
    margin: float
    is_well_filled: bool


def plot(panels: dict[str, list[Tenth]], tolerance: float) -> str:
    wide, high = LEFT + SIDE + RIGHT, TOP + SIDE + BELOW
    width, height = COLUMNS * wide, -(-len(panels) // COLUMNS) * high + KEY_HEIGHT
    key = f"Green: within {tolerance * 100:.0f} points. Bars: 95% intervals. Hollow: too few to count."
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img">',
        f"<title>Chances given against games won</title><style>{STYLE}</style>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<text x="{width // 2}" y="{height - 12}">{key}</text>',
    ]
    for number, (title, tenths) in enumerate(panels.items()):
        row, column = divmod(number, COLUMNS)
        parts.append(f'<g transform="translate({column * wide + LEFT} {row * high + TOP})">')
        parts += [*_frame(title, tolerance), *map(_point, tenths), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _frame(title: str, tolerance: float) -> list[str]:
    band = [(0, 0), (tolerance, 0), (1, 1 - tolerance), (1, 1), (1 - tolerance, 1), (0, tolerance)]
    parts = [f'<polygon class="band" points="{" ".join(_at(*corner) for corner in band)}"/>']
    for share in (fifth / 5 for fifth in range(6)):
        x = round(share * SIDE)
        parts += [
            f'<path class="grid" d="M{x} 0V{SIDE}M0 {x}H{SIDE}"/>',
            f'<text x="{x}" y="{SIDE + 18}">{share:.0%}</text>',
            f'<text class="end" x="-6" y="{SIDE - x + 4}">{share:.0%}</text>',
        ]
    return [
        *parts,
        f'<path class="ideal" d="M{_at(0, 0)} {_at(1, 1)}"/>',
        f'<text class="title" x="{SIDE // 2}" y="-14">{title}</text>',
        f'<text x="{SIDE // 2}" y="{SIDE + 38}">chance given</text>',
        f'<text transform="translate(-44 {SIDE // 2}) rotate(-90)">won</text>',
    ]


def _point(tenth: Tenth) -> str:
    low, high = max(0, tenth.won - tenth.margin), min(1, tenth.won + tenth.margin)
    hollow = "" if tenth.is_well_filled else ' class="few"'
    return (
        f'<path class="bar" d="M{_at(tenth.given, low)} {_at(tenth.given, high)}"/>'
        f'<circle{hollow} r="3" transform="translate({_at(tenth.given, tenth.won)})"/>'
    )


def _at(given: float, won: float) -> str:
    return f"{given * SIDE:.1f},{(1 - won) * SIDE:.1f}"
