"""`hanpan replay`."""

from pathlib import Path
from typing import Annotated

import typer

PROOF_FAILED = 1


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.", show_default=False, readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    lang: Annotated[str | None, typer.Option(help="ko or en.")] = None,
) -> None:
    """Replay a record, show its moves and result, and check its shuffle."""
    from hanpan.cli.replay_text import ReplayText
    from hanpan.cli.terminal import Terminal, harmless_errors, print_json
    from hanpan.lab.files import read_record
    from hanpan.lab.replay import replay_record

    out = Terminal(lang)
    with harmless_errors():
        report = replay_record(read_record(file)).to_dict()
    if as_json:
        print_json(report)
    else:
        ReplayText(out, report).show()
    if report["shuffle"]["status"] == "failed":
        err = Terminal(lang, stderr=True)
        err.say("shuffle.failed", style="bold white on red", reason=report["shuffle"]["reason"])
        raise typer.Exit(PROOF_FAILED)
