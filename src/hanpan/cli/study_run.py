"""Running a study from the command line: progress, and the findings however it ends."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rich.progress import TaskProgressColumn
from rich.table import Table
from rich.text import Text

from hanpan.cli.progress import EXIT_STATUS, progress_bar, stopping_once
from hanpan.cli.terminal import Terminal, plain_table, print_json
from hanpan.core.errors import HanpanError
from hanpan.core.plain import to_plain
from hanpan.lab.study.experiment import Experiment
from hanpan.lab.study.findings import Status, Study, Tally
from hanpan.lab.study.outline import Chart, Outline
from hanpan.lab.study.plan import Plan
from hanpan.lab.study.report import html_report
from hanpan.lab.study.running import play_study

_VERDICT_STYLES = {"higher": "green", "lower": "red", "mixed": "yellow", "unclear": "dim"}


def run_and_report(
    plan: Plan, jobs: int | None, cluster: str | None, html: Path | None, as_json: bool, lang: str | None
) -> int:
    """Returns the exit status."""
    out, err = Terminal(lang), Terminal(lang, stderr=True)
    if html is not None:
        _check_writable(html)
    tally = Tally.empty(plan)
    status: Status = "complete"
    try:
        steps = play_study(plan, jobs=jobs, cluster=cluster)
        with stopping_once(), progress_bar(err, TaskProgressColumn()) as progress, closing(steps):
            task = progress.add_task(
                "", total=sum(each.effort * each.match.deals for each in plan.experiments)
            )
            for experiment, so_far in steps:
                tally = so_far
                if not progress.disable:
                    progress.update(task, advance=experiment.effort, description=_doing(err, experiment))
    except KeyboardInterrupt:
        status = "interrupted"
    except HanpanError:
        # A lost cluster should not cost the hours already played.
        if tally.games:
            _report(out, err, tally.study("error"), html, as_json)
        raise
    _report(out, err, tally.study(status), html, as_json)
    return EXIT_STATUS[status]


def _doing(err: Terminal, experiment: Experiment) -> str:
    players = err.text_of("strategy", "strategy.players", count=experiment.match.players)
    return f"{err.text_of('strategy', f'strategy.{experiment.question}')} ({players})"


def _report(out: Terminal, err: Terminal, study: Study, html: Path | None, as_json: bool) -> None:
    outline = Outline(study, out.language)
    if as_json:
        print_json(to_plain(study))
    else:
        _print(out, outline)
    # With nothing found, an earlier report of that name is worth more.
    if not study.findings:
        return
    if html is not None:
        with _saving(html):
            html.write_text(html_report(study, out.language), encoding="utf-8")
        err.line(outline.text("study.saved", path=html))
    elif not as_json:
        out.line(outline.text("study.unsaved"), "dim")


def _print(out: Terminal, outline: Outline) -> None:
    out.line(outline.title, "bold")
    out.lines([outline.size, outline.rules])
    for section in outline.sections():
        out.line()
        out.line(section.title, "bold cyan")
        out.show(section.method)
        for term, meaning in section.terms:
            out.show(Text(f"{term}: {meaning}", "dim"))
        for chart in section.charts:
            out.line()
            out.show(Text.assemble((chart.title, "bold"), (f" ({chart.size})", "dim")))
            out.show(_table(chart))
        if section.summary:
            out.line()
            out.line(outline.text("strategy.summary"), "bold")
        for verdict, words, subjects in section.summary:
            out.show(Text.assemble((f"{words}: ", _VERDICT_STYLES[verdict]), subjects))
    out.line()
    if outline.study.findings:
        out.show(Text(" ".join(outline.notes), "dim"))
    if outline.warning:
        out.line(outline.warning, "bold yellow")


def _table(chart: Chart) -> Table:
    table = plain_table(left=[""], right=list(chart.headings))
    indent = "  " if chart.rows[0].group else ""
    for row in chart.rows:
        if row.group:
            table.add_row(row.group)
        table.add_row(
            indent + row.label, *row.cells[:-1], Text(row.verdict, _VERDICT_STYLES[row.finding.verdict])
        )
    return table


def _check_writable(path: Path) -> None:
    """Now, and not after minutes of play."""
    with _saving(path):
        if path.exists():
            path.open("ab").close()
        else:
            tempfile.TemporaryFile(dir=path.parent).close()


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise HanpanError(
            "cannot_save", f"cannot save the report as {str(path)!r}: {fault.strerror}"
        ) from None
