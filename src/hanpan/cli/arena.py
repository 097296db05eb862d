"""`hanpan arena`."""

from pathlib import Path
from typing import Annotated

import typer

from hanpan.cli.parameters import GameArgument, LangOption, RulesOption, complete_bots
from hanpan.core.errors import HanpanError


def arena(
    game: GameArgument,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Built-in bots, package.module:Class or file.py:Class, with any arguments in brackets: "
            "'expert(playouts=50),casual'. The last fills the spare seats.",
            autocompletion=complete_bots,
        ),
    ] = None,
    teams: Annotated[
        str | None,
        typer.Option(
            metavar="TEAM=A,TEAM=B", help="In a game of teams: single rounds, with a bot for each team."
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(help="Seats.", show_default="one for each bot; 4 if that is too few")
    ] = None,
    games: Annotated[
        int, typer.Option(help="Rounded up, so that each deal is played from every seat.")
    ] = 1000,
    seed: Annotated[str, typer.Option(help="Decides the deals and the bots' own chance.")] = "0",
    rules: RulesOption = None,
    playouts: Annotated[int | None, typer.Option(help="A decision's budget, for bots that take one.")] = None,
    seconds: Annotated[
        float | None, typer.Option(help="The budget in time instead. Results then vary.")
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(help="A bot has hung after this many seconds.", show_default="30, plus --seconds"),
    ] = None,
    talk: Annotated[
        bool, typer.Option("--talk", help="Let the bots speak, in a game that has phrases.")
    ] = False,
    jobs: Annotated[int | None, typer.Option(help="Processes.", show_default="one for each core")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save every game's record here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    lang: LangOption = None,
) -> None:
    """Play bots against each other, and report win rates with 95% intervals."""
    from hanpan.bots.naming import split_bots
    from hanpan.cli.arena_run import run_and_report
    from hanpan.files.reading import read_rules
    from hanpan.games import game_spec
    from hanpan.lab import plan_match

    spec = game_spec(game)
    example = ",".join(f"{team}=casual" for team in spec.teams)
    if (bots is None) == (teams is None):
        choices = f"either --bots casual,random or --teams {example}" if example else "--bots casual,random"
        raise HanpanError("bad_flag", f"give {choices}")
    if teams is not None and not example:
        raise HanpanError("bad_flag", f"{spec.id} has no teams: give --bots instead")
    match = plan_match(
        game,
        None if bots is None else split_bots(bots),
        teams=None if teams is None else _read_teams(split_bots(teams), example),
        players=players,
        games=games,
        seed=seed,
        rules=read_rules(spec, rules),
        playouts=playouts,
        seconds=seconds,
        timeout=timeout,
        talk=talk,
    )
    raise typer.Exit(run_and_report(match, jobs, cluster, records, as_json, lang))


def _read_teams(listed: list[str], example: str) -> dict[str, str]:
    pairs = [item.partition("=") for item in listed]
    teams = {team.strip().lower(): bot.strip() for team, _, bot in pairs}
    if len(teams) < len(pairs) or not all(teams.values()):
        raise HanpanError("bad_flag", f"--teams looks like {example}, not {','.join(listed)!r}")
    return teams
