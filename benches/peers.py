"""The peers' side of the benchmark. speed.py runs each job here as a process of its own.

The peers are imported by name, so that this file can be type-checked without them.
"""

import json
import random
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

PHASES = 100


def random_orders(game: Any, luck: random.Random) -> dict[str, list[str]]:
    legal = game.get_all_possible_orders()
    return {
        power: [
            luck.choice(sorted(legal[place]))
            for place in sorted(game.get_orderable_locations(power))
            if legal[place]
        ]
        for power in game.powers
    }


def play(game: Any, orders: dict[str, list[str]]) -> None:
    for power, its_orders in orders.items():
        game.set_orders(power, its_orders)
    game.process()


def record(folder: Path) -> None:
    """Saves a game of Diplomacy, and random orders for its next phase, which is one of movement."""
    export = import_module("diplomacy.utils.export")
    game, luck = import_module("diplomacy").Game(), random.Random(1)
    while len(game.order_history) < PHASES or game.phase_type != "M":
        play(game, random_orders(game, luck))
    (folder / "game.json").write_text(json.dumps(export.to_saved_game_format(game)))
    (folder / "orders.json").write_text(json.dumps(random_orders(game, luck)))


def adjudicate(folder: Path) -> None:
    """Loads that game, adjudicates the phase, and saves."""
    export = import_module("diplomacy.utils.export")
    game = export.from_saved_game_format(json.loads((folder / "game.json").read_text()))
    play(game, json.loads((folder / "orders.json").read_text()))
    (folder / "next.json").write_text(json.dumps(export.to_saved_game_format(game)))


def simulate(name: str, games: int) -> None:
    """Prints the players' decisions in so many random games, and their processor time."""
    spiel = import_module("pyspiel")
    game = spiel.load_game(name)
    seats = range(game.num_players())
    bots = [spiel.make_uniform_random_bot(seat, seat) for seat in seats]
    decisions, seconds = 0, 0.0
    for seed in range(games):
        state = game.new_initial_state()
        start = time.process_time()
        spiel.evaluate_bots(state, bots, seed)
        seconds += time.process_time() - start
        decisions += sum(step.player in seats for step in state.full_history())
    print(json.dumps({"decisions": decisions, "seconds": seconds}))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["record", folder]:
            record(Path(folder))
        case ["adjudicate", folder]:
            adjudicate(Path(folder))
        case ["simulate", name, games]:
            simulate(name, int(games))
        case _:
            sys.exit("Run speed.py, which runs this.")
