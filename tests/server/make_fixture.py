"""Keep a database made by this release, for every later one to open: python -m tests.server.make_fixture"""

import json
import shutil
import tempfile
from pathlib import Path

import hanpan
from tests.server.client import Person, http, ok, play_over_http, sensible_move
from tests.server.launch import Server

LASTING = (
    "version",
    "status",
    "game",
    "rules",
    "settings",
    "host",
    "games_played",
    "game_id",
    "shuffle",
    "view",
)
LASTING_OF_A_SEAT = ("kind", "name", "grade", "wins", "program", "hints")


def kept(person, commands):
    state = person.state()
    lasting = {key: state[key] for key in LASTING}
    lasting["seats"] = [{key: seat[key] for key in LASTING_OF_A_SEAT} for seat in state["seats"]]
    return {"ticket": person.ticket, "state": lasting, "commands": commands}


def remembered(person, command, **fields):
    return [command, fields, ok(person.post(command, **fields))]


def lobby(server):
    host = Person.create(server, "urisai", "민수", lang="ko", settings={"clock": 60, "notebook": False})
    host.invite("할머니", "watchers")
    ok(http.post(f"{host.table_url}/seats", json={"name": "Robo", "program": True}))
    ok(host.post("dating", order=[1, 0]))
    ok(host.post("transfer"))
    return kept(host, [remembered(host, "add_bot", id="bot", grade="random")])


def in_its_second_game(server, game, rules, records):
    """It is left on a person's turn, so that opening it changes nothing."""
    host = Person.create(server, game, players=3, rules=rules)
    people = [host, host.invite(), host.invite()]
    ok(host.post("start", commitment=host.ticket["commitment"], entropy="5" * 32))
    ok(people.pop().post("leave"))
    game_id = play_over_http(*people)["game_id"]
    records[game_id] = ok(host.get("/record"))
    ok(host.post("start"))
    ok(host.post("say", hint={"kind": "ask", "seat": 1}))
    commands = []
    while True:
        turn = host.state_when(lambda state: state["view"]["turn"] != 2)["view"]["turn"]
        if commands:
            return kept(host, commands)
        state = people[turn].state()
        move = {
            "id": f"move {state['version']}",
            "version": state["version"],
            "action": sensible_move(state["view"]),
        }
        made = remembered(people[turn], "actions", **move)
        commands += [made] if turn == 0 else []


def played_on_from_an_upload(server, records):
    record = next(iter(records.values()))
    game_id = ok(http.post(f"{server.url}/api/games", json=record))["id"]
    records[game_id] = record
    resume = {
        "id": game_id,
        "move": 10,
        "seat": hanpan.from_record({**record, "moves": record["moves"][:10]}).turn,
    }
    body = {"game": record["game"], "name": "Mina", "resume": resume}
    person = Person(server, ok(http.post(f"{server.url}/api/tables", json=body)))
    ok(person.post("hint", version=person.state()["version"]))
    return kept(person, [])


def main():
    target = Path(__file__).parent / "fixtures" / hanpan.__version__
    with tempfile.TemporaryDirectory() as folder, Server(folder, timing={"round_wait": 0}) as server:
        records = {}
        games = [("onecard", {"preset": "party", "move_limit": 100}), ("urisai", {"tokens_to_win": 2})]
        tables = [lobby(server), *(in_its_second_game(server, *game, records) for game in games)]
        tables.append(played_on_from_an_upload(server, records))
        server.stop()
        target.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(server.config["database"], target / "hanpan.sqlite3")
    expected = json.dumps({"tables": tables, "records": records}, ensure_ascii=False)
    (target / "expected.json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
