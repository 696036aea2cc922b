"""The balance report of `savage simulate`: as JSON, as tables, and as text."""

from collections import Counter
from dataclasses import dataclass

from savage.arena.rounds import BY_CATCH, BY_DRAWING, Ending
from savage.arena.tally import Tally, interval
from savage.engine.notation import face_name
from savage.language import say

_BAR = 24  # characters for 100%
_CAUSES = {BY_DRAWING: "draw", BY_CATCH: "catch"}


@dataclass(frozen=True, slots=True)
class Shares:
    """How a total divides: one table of the report, or one chart."""

    title: str
    counts: list[tuple[str, int]]

    @property
    def total(self) -> int:
        return sum(count for _, count in self.counts)


def report_json(tally: Tally) -> dict[str, object]:
    players = range(len(tally.contest.levels))
    team_wins = tally.team_wins if tally.contest.deck.rules.teams else []
    return {
        "deck": tally.contest.deck.name,
        "players": [level.name.lower() for level in tally.contest.levels],
        "games": tally.games,
        "wins": [tally.wins[player] for player in players],
        "moves": tally.moves,
        "seconds": round(tally.seconds, 6),
        "intervals": [_ends(tally, tally.wins[player]) for player in players],
        "team_wins": team_wins,
        "team_intervals": [_ends(tally, wins) for wins in team_wins],
        "seat_wins": [tally.seat_wins[seat] for seat in players],
        "points": tally.points,
        "length": {
            "shortest": min(tally.lengths),
            "median": tally.length_at(50),
            "p90": tally.length_at(90),
            "longest": max(tally.lengths),
        },
        "endings": {ending.name.lower(): tally.endings[ending] for ending in Ending},
        "eliminations": dict(_eliminations(tally, _CAUSES)),
    }


def heading(tally: Tally) -> str:
    name, seats = tally.contest.deck.name, len(tally.contest.levels)
    return say(
        es=f"{name}, {seats} jugadores, rondas: {tally.games}",
        en=f"{name}, {seats} players, rounds: {tally.games}",
    )


def tables(tally: Tally) -> list[Shares]:
    levels = list(enumerate(tally.contest.levels))
    endings = {
        Ending.WENT_OUT: say(es="última carta", en="last card"),
        Ending.LAST_LEFT: say(es="último en pie", en="last one left"),
        Ending.BLOCKED: say(es="bloqueo", en="blocked"),
    }
    causes = {
        BY_DRAWING: say(es="robando", en="drawing"),
        BY_CATCH: say(es="sin decir UNO", en="no UNO call"),
    }
    every = [
        Shares(say(es="Ganadas por equipo", en="Won by team"), _teams(tally)),
        Shares(
            say(es="Rondas ganadas", en="Rounds won"),
            [(f"{each + 1} {level.name.lower()}", tally.wins[each]) for each, level in levels],
        ),
        Shares(
            say(es="Ganadas por asiento (empieza el 1)", en="Won by seat (1 starts)"),
            [(str(seat + 1), tally.seat_wins[seat]) for seat, _ in levels],
        ),
        Shares(
            say(es="Cómo acaban las rondas", en="How rounds end"),
            [(label, tally.endings[ending]) for ending, label in endings.items()],
        ),
        Shares(say(es="Qué elimina", en="What eliminates"), _eliminations(tally, causes)),
    ]
    return [table for table in every if table.total]


def report_text(tally: Tally) -> str:
    shown = tables(tally)
    width = max(len(label) for table in shown for label, _ in table.counts)
    digits = len(str(max(table.total for table in shown)))
    lines = [heading(tally), say(es="(intervalos del 95%)", en="(95% intervals in brackets)")]
    for table in shown:
        lines += ["", table.title]
        for label, count in table.counts:
            low, high = interval(count, table.total)
            share = count / table.total
            figures = f"{count:>{digits}} {share:7.1%}  ({low:6.1%} - {high:6.1%})"
            lines.append(f"  {label:<{width}}  {figures}  {'#' * round(share * _BAR)}".rstrip())
    mean, median, most = tally.moves / tally.games, tally.length_at(50), tally.length_at(90)
    span = f"{min(tally.lengths)} - {max(tally.lengths)}"
    points = tally.points / tally.games
    lines += [
        "",
        say(
            es=f"Jugadas por ronda: media {mean:.1f}, mediana {median}, 90% hasta {most} ({span})",
            en=f"Moves a round: mean {mean:.1f}, median {median}, 90% within {most} ({span})",
        ),
        say(es=f"Puntos del ganador: media {points:.0f}", en=f"Winner's points: mean {points:.0f}"),
        say(
            es=f"{tally.moves} jugadas en {tally.seconds:.2f} s",
            en=f"{tally.moves} moves in {tally.seconds:.2f} s",
        ),
    ]
    return "\n".join(lines)


def _ends(tally: Tally, wins: int) -> list[float]:
    return [round(end, 5) for end in interval(wins, tally.games)]


def _teams(tally: Tally) -> list[tuple[str, int]]:
    """Each by the numbers of its players; none in a game without teams."""
    teams, players = tally.contest.deck.rules.teams, len(tally.contest.levels)
    return [
        ("+".join(str(player + 1) for player in range(team, players, teams)), tally.team_wins[team])
        for team in range(teams)
    ]


def _eliminations(tally: Tally, causes: dict[int, str]) -> list[tuple[str, int]]:
    """The commonest first. A face that is on both sides of a deck counts as one."""
    faces = tally.contest.deck.faces
    named: Counter[str] = Counter()
    for cause, count in sorted(tally.eliminations.items()):
        named[causes.get(cause) or face_name(faces[cause])] += count
    return named.most_common()
