"""Measures Herald beside two peers, and prints a table of figures.

Each has a bound that a change must keep to, and the script fails if one is passed.

docs/speed.md gives the method. It needs Linux, GNU time, and the peers in requirements.txt.
"""

import argparse
import json
import os
import platform
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PEERS = [sys.executable, str(ROOT / "benches/peers.py")]
# A fixed key and id fix the dice, so that every run plays the same games.
KEY = ROOT / "turn_files/example/example.key"
ID = "00112233445566778899aabbccddeeff"
# Each side has deployed and had four of its eight turns.
MID_BATTLE = 10
# What separates two timings of the same work.
NOISE = 1.1
# A scenario, the turns that are played first, and the sentences of a long list.
LISTS = [
    (
        "trojan-war/1",
        2,
        [
            "if Hector is wounded, everyone attacks him",
            "have the archers shoot the nearest enemy",
            "attack anyone with everyone unless Ajax is stunned",
        ],
    ),
    (
        "iliad/4",
        0,
        [
            "play my highest hoplite, or else play my best card",
            "if I am behind by five, attack the leader with a chariot",
            "keep playing my best card until I lead by 8",
        ],
    ),
]

Word = str | int | Path


@dataclass(frozen=True)
class Row:
    work: str
    figures: str
    result: str
    bound: str
    is_within: bool

    def __str__(self) -> str:
        return f"| {self.work} | {self.figures} | {self.result} |"


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float


def run(*command: Word) -> Run:
    """Runs a process to its end. Its time is processor time, user and system."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    words, before = [str(word) for word in command], spent()
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return Run(done.stdout, spent() - before)


def seconds_of(command: Sequence[Word]) -> float:
    return run(*command).seconds


def peak_mebibytes(*command: Word) -> float:
    """GNU time starts the process, which would otherwise be charged with Python's own memory."""
    with tempfile.NamedTemporaryFile("r") as log:
        run("time", "--format=%M", "--output", log.name, *command)
        return int(log.read()) / 1024


def medians(rounds: int, *trials: Callable[[], float]) -> list[float]:
    """The trials take turns, so that a change in the machine's load falls on all alike."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]


@dataclass(frozen=True)
class Game:
    herald: Path
    folder: Path

    def command(self, verb: str, *words: Word) -> list[Word]:
        return [self.herald, verb, self.folder, *words]

    def ask(self, verb: str, *words: Word) -> Any:
        return json.loads(run(*self.command(verb, *words, "--json")).output)

    def autoplay(self, turns: int, *flags: str) -> None:
        self.ask("autoplay", "--turns", turns, "--seed", 1, *flags)

    def turn_folder(self, turn: int) -> Path:
        return self.folder / f"{turn:04}"

    def forms(self) -> list[Path]:
        """Those of the awaited seats."""
        status = self.ask("status")
        private = self.turn_folder(status["turn"]) / "private"
        return [private / seat / "orders.yaml" for seat in status["awaiting"]]

    def file(self, orders: Sequence[str]) -> list[Path]:
        paths = [self.folder.with_suffix(f".{n}.yaml") for n in range(len(orders))]
        for path, text in zip(paths, orders, strict=True):
            path.write_text(text)
        return paths

    def suggested_orders(self) -> list[Path]:
        return self.file([self.ask("suggest", form)["text"] for form in self.forms()])

    def idle_orders(self) -> list[Path]:
        """Orders that make a turn and change nothing, while the armies are still apart."""
        orders = "orders:\n  - attack with everyone\n  - stop\n"
        forms = [form.read_text() for form in self.forms()]
        return self.file([form.replace("orders:\n  -\n", orders) for form in forms])

    def undo(self, turn: int) -> None:
        """Removes the turns after this one."""
        while self.turn_folder(turn := turn + 1).exists():
            shutil.rmtree(self.turn_folder(turn))

    def timer(self, orders: Sequence[Path], *flags: str) -> Callable[[], float]:
        """What plays the next turn, takes it back, and gives its time."""
        turn = self.ask("status")["turn"]

        def trial() -> float:
            seconds = run(*self.command("turn", *orders, *flags)).seconds
            self.undo(turn)
            return seconds

        return trial

    def copy(self, name: str) -> "Game":
        folder = shutil.copytree(self.folder, self.folder.with_name(name))
        return Game(self.herald, folder)


@dataclass(frozen=True)
class Bench:
    herald: Path
    folder: Path
    rounds: int

    def new(self, scenario: str, name: str) -> Game:
        game = Game(self.herald, self.folder / name)
        run(self.herald, "new", scenario, game.folder, "--id", ID)
        return game

    def scenarios(self) -> list[Any]:
        return list(json.loads(run(self.herald, "scenarios", "--json").output))

    def simulate(self, scenario: str, games: int, threads: int) -> Run:
        flags: list[Word] = ["--games", games, "--bot", "random", "--threads", threads]
        return run(self.herald, "simulate", scenario, *flags, "--seed", 1, "--json")

    def turn(self) -> Iterator[Row]:
        run(*PEERS, "record", self.folder)
        game = self.new("trojan-war/1", "battle")
        game.autoplay(MID_BATTLE, "--no-pictures")
        orders = game.suggested_orders()
        peer, plain, pictured = medians(
            3 * self.rounds,
            lambda: run(*PEERS, "adjudicate", self.folder).seconds,
            game.timer(orders, "--no-pictures"),
            game.timer(orders),
        )
        cases = [("`turn --no-pictures`", plain, 8), ("`turn`", pictured, 2)]
        for work, own, floor in cases:
            figures = f"{1000 * own:.1f} ms; `diplomacy` {1000 * peer:.0f} ms"
            result = f"{peer / own:.1f} times as fast"
            yield Row(work, figures, result, f"at least {floor}", peer / own >= floor)

    def checking(self) -> Iterator[Row]:
        for scenario, turns, sentences in LISTS:
            game = self.new(scenario, "checked")
            game.autoplay(turns, "--no-pictures")
            form = game.forms()[0].read_text()
            lines = "".join(f"  - {it}\n" for it in islice(cycle(sentences), 100))
            [orders] = game.file([form.replace("orders:\n  -\n", f"orders:\n{lines}")])
            check = game.command("check", orders)
            seconds = median(run(*check).seconds for _ in range(3 * self.rounds))
            work, result = "`check` of 100 lines", f"{1000 * seconds:.0f} ms"
            yield Row(work, f"`{scenario}`", result, "under 50", seconds < 0.05)
            shutil.rmtree(game.folder)

    def simulation(self) -> Iterator[Row]:
        yield self.race("trojan-war/1", 300, "backgammon", 1000, floor=1)
        yield self.race("iliad/4", 4000, "hearts", 20_000, floor=0.2)

    def race(
        self, scenario: str, games: int, rival: str, rival_games: int, floor: float
    ) -> Row:
        def own_rate() -> float:
            done = self.simulate(scenario, games, threads=1)
            return float(json.loads(done.output)["decisions"] / done.seconds)

        def peer_rate() -> float:
            figures = json.loads(run(*PEERS, "simulate", rival, rival_games).output)
            return float(figures["decisions"] / figures["seconds"])

        own, peer = medians(self.rounds, own_rate, peer_rate)
        figures = f"{own:,.0f} decisions a second; {rival} {peer:,.0f}"
        work, result = f"`simulate {scenario}`", f"{own / peer:.2f} times as fast"
        return Row(work, figures, result, f"at least {floor}", own / peer >= floor)

    def threads(self) -> Iterator[Row]:
        def result(scenario: str, threads: int) -> Any:
            figures = json.loads(self.simulate(scenario, 12, threads).output)
            return figures | {"seconds": None}

        ids = [scenario["id"] for scenario in self.scenarios()]
        odd = [it for it in ids if not result(it, 1) == result(it, 2) == result(it, 7)]
        work, figures = "`simulate` on 1, 2 and 7 threads", f"{len(ids)} scenarios"
        yield Row(work, figures, ", ".join(odd) or "the same", "the same", not odd)

    def history(self) -> Iterator[Row]:
        game = self.new("trojan-war/1", "long")
        game.autoplay(2, "--no-pictures")
        stages = {}
        for turn in range(3, 1000):
            game.ask("turn", *game.idle_orders(), "--no-pictures")
            if turn in (9, 99):
                stages[turn] = game.copy(f"to{turn}")

        timers = [
            it.timer(it.idle_orders(), "--no-pictures") for it in (stages[9], game)
        ]
        early, late = medians(10 * self.rounds, *timers)
        figures = f"{1000 * early:.1f} ms and {1000 * late:.1f} ms"
        yield growth("turns 10 and 1,000", figures, late / early, NOISE)

        audits = [it.command("verify") for it in (stages[99], game)]
        short, long = medians(
            self.rounds,
            lambda: run(*audits[0]).seconds,
            lambda: run(*audits[1]).seconds,
        )
        work = "`verify` of 100 and 1,000 turns"
        yield growth(
            f"{work}, time", f"{short:.2f} s and {long:.2f} s", long / short, 12
        )
        short, long = (peak_mebibytes(*audit) for audit in audits)
        figures = f"{short:.1f} MiB and {long:.1f} MiB"
        yield growth(f"{work}, memory", figures, long / short, NOISE)

    def idle_club(self, games: int) -> list[Word]:
        """The command that runs a club whose reports have all been sent."""
        root = self.folder / f"club{games}"
        for part in ("new", "cur"):
            (root / "box" / part).mkdir(parents=True)
        (root / "mail.yaml").write_text("sendmail: /bin/true\nmaildir: box\n")
        scenarios = cycle(
            ["trojan-war/1", "iliad/2", "gang-warfare/raid", "hellenes/431"]
        )
        seats = {it["id"]: it["seats"][0] for it in self.scenarios()}
        for number, scenario in zip(range(games), scenarios):
            player = f"{seats[scenario]}=player{number}@example.org"
            terms = ["--deadline", "3d", "--from", "club@example.org", "--no-pictures"]
            game = root / f"game{number}"
            run(self.herald, "new", scenario, game, "--player", player, *terms)
        command: list[Word] = [self.herald, "mail", "run", root, "--no-pictures"]
        run(*command)
        return command

    def club(self) -> Iterator[Row]:
        clubs = [self.idle_club(games) for games in (1, 100, 1000)]
        one, hundred, thousand = medians(
            10 * self.rounds, *(partial(seconds_of, club) for club in clubs)
        )
        figures = f"{1000 * one:.1f} ms and {1000 * hundred:.1f} ms"
        yield growth("idle `mail run`, 1 and 100 games", figures, hundred / one, 8)
        work, peak = "idle `mail run`, 1,000 games", peak_mebibytes(*clubs[2])
        time = f"{1000 * thousand:.0f} ms"
        yield Row(work, "time", time, "under 500", thousand < 0.5)
        yield Row(work, "memory", f"{peak:.0f} MiB", "under 64", peak < 64)

    def size(self) -> Iterator[Row]:
        memory: dict[str, list[tuple[float, str]]] = {}
        mail: dict[str, list[tuple[float, str]]] = {}
        for scenario in self.scenarios():
            game = self.new(scenario["id"], "sized")
            peak, largest = largest_turn(game)
            memory.setdefault(scenario["rules"], []).append((peak, scenario["id"]))
            mail.setdefault(scenario["rules"], []).append((largest, scenario["id"]))
            shutil.rmtree(game.folder)
        kinds = [
            ("memory of a turn", memory, "MiB", 96),
            ("report mail", mail, "KB", 400),
        ]
        for work, sizes, unit, limit in kinds:
            for rules, found in sizes.items():
                size, where = max(found)
                figures, result = f"largest in `{where}`", f"{size:.0f} {unit}"
                yield Row(
                    f"{work}, {rules}", figures, result, f"under {limit}", size < limit
                )


def growth(work: str, figures: str, ratio: float, limit: float) -> Row:
    return Row(work, figures, f"{ratio:.2f} times", f"at most {limit}", ratio <= limit)


def largest_turn(game: Game, turns: int = 24) -> tuple[float, float]:
    """The most memory, in MiB, and the largest mail, in KB, of a game's first turns."""
    peak, keep = 0.0, ["--keep-reports", "all"]
    for _ in range(turns):
        if not (orders := game.suggested_orders()):
            break
        peak = max(peak, peak_mebibytes(*game.command("turn", *orders, *keep)))
    mails = game.folder.glob("*/private/*/report.eml")
    return peak, max(mail.stat().st_size for mail in mails) / 1000


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    processor = f"{next(names, platform.machine())}, {os.cpu_count()} cores"
    return f"{processor}, Python {platform.python_version()}"


PARTS = {
    "turn": Bench.turn,
    "check": Bench.checking,
    "simulate": Bench.simulation,
    "threads": Bench.threads,
    "history": Bench.history,
    "club": Bench.club,
    "size": Bench.size,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--herald", type=Path, default=ROOT / "target/release/herald")
    parser.add_argument("--rounds", type=int, default=5, help="more are steadier")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not options.herald.is_file():
        parser.error(f"there is no {options.herald}; run: cargo build --release")
    if not (find_spec("diplomacy") and find_spec("pyspiel")):
        parser.error(
            "the peers are missing; run: pip install -r benches/requirements.txt"
        )
    if not shutil.which("time"):
        parser.error("GNU time is missing; on Debian, run: apt-get install time")

    os.environ["HERALD_KEY"] = KEY.read_text()
    print(f"{machine()}, load {os.getloadavg()[0]:.1f}\n")
    print("| work | figures | result |\n| --- | --- | --- |")
    rows: list[Row] = []
    # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=options.herald.parent) as folder:
        bench = Bench(options.herald.resolve(), Path(folder), options.rounds)
        for part in options.only:
            for row in PARTS[part](bench):
                print(row, flush=True)
                rows.append(row)
    print(f"\nThe load at the end was {os.getloadavg()[0]:.1f}.")
    faults = [f"{row.work} must be {row.bound}" for row in rows if not row.is_within]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
