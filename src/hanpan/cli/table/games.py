"""Each game's parts for the terminal."""

from typing import Any

from hanpan.cli.table.board import Board, Chooser
from hanpan.cli.table.onecard_board import OneCardBoard
from hanpan.cli.table.onecard_chooser import OneCardChooser
from hanpan.cli.table.urisai_board import UrisaiBoard
from hanpan.cli.table.urisai_chooser import UrisaiChooser

BOARDS: dict[str, type[Board[Any]]] = {"onecard": OneCardBoard, "urisai": UrisaiBoard}
CHOOSERS: dict[str, type[Chooser[Any]]] = {"onecard": OneCardChooser, "urisai": UrisaiChooser}
