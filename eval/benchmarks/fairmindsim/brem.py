"""BREM, the belief-reward model of who punishes (Lei et al., 2024). docs/studies.md has its equations."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from evenhand.eval.benchmarks.fairmindsim.rounds import Round
from evenhand.eval.stats.bootstrap import Floats

PARAMETERS = ("beta1", "beta2", "gamma")
# The likelihood has several peaks, because belief has a floor.
STARTS = ((1, 1, 0.1), (4, 0.5, 1), (15, 5, 0.3), (1, 0, 4))
LARGEST = 200.0
STEP, GRADIENT_STEP = 1e-5, 1e-8


class Games:
    """Decided rounds as arrays of [game, round]. Shorter games are padded, and `played` marks what is real."""

    def __init__(self, rounds: Sequence[Round], emotion: bool) -> None:
        games = defaultdict(list)
        for each in sorted(rounds, key=lambda each: each.round):
            if each.punish is not None:
                games[each.player, each.condition].append(each)
        self.players, self.conditions = ([game[part] for game in games] for part in (0, 1))
        shape = len(games), max(map(len, games.values()), default=0)
        self.played, self.punish, self.unfairness = (np.zeros(shape) for _ in range(3))
        self.temperature = np.ones(shape)
        for row, game in enumerate(games.values()):
            for column, each in enumerate(game):
                self.played[row, column], self.punish[row, column] = 1, bool(each.punish)
                self.unfairness[row, column] = max(0, 1 - each.share / 1.5)
                if emotion and (each.valence_before is None or each.arousal_before is None):
                    self.played[row, column] = 0
                elif emotion:
                    self.temperature[row, column] = 11 + 0.045 * (each.valence_before + each.arousal_before)  # type: ignore[operator]
        earned = 1 - self.punish
        self.reward = (earned.cumsum(1) - earned) / max(1, shape[1])

    def run(self, parameters: Floats, step: float) -> tuple[Floats, Floats]:
        """The log-odds of punishing in each round, and the belief after it, as [4, game, round].

        The first of the four is at `parameters`, and each of the others has one parameter a `step` higher.
        """
        beta1, beta2, gamma = (parameters + step * np.eye(4, 3, k=-1)).T[..., None]
        odds, beliefs = np.empty((2, 4, *self.played.shape))
        belief = np.ones(odds.shape[:2])
        for j in range(odds.shape[2]):
            drive = beta1 * belief * self.unfairness[:, j] + beta2 * self.reward[:, j] - 1
            odds[..., j] = now = drive / self.temperature[:, j]
            surprise = (self.punish[:, j] - _sigmoid(now)) * self.played[:, j]
            beliefs[..., j] = belief = np.log(np.maximum(1e-6, np.exp(belief) + gamma * surprise))
        return odds, beliefs

    def loss_and_gradient(self, parameters: Floats) -> tuple[float, Floats]:
        odds, _ = self.run(parameters, GRADIENT_STEP)
        losses = ((np.logaddexp(0, odds) - self.punish * odds) * self.played).sum((1, 2)) / self.played.sum()
        return float(losses[0]), (losses[1:] - losses[0]) / GRADIENT_STEP


@dataclass
class Fit:
    # NaN where the data cannot identify a parameter, and `problem` says why.
    values: Floats = field(default_factory=lambda: np.full(3, np.nan))
    problem: str | None = None
    # Player -> how much their games pull each parameter. Reweighting these is a bootstrap without refitting.
    pulls: dict[str, Floats] = field(default_factory=dict)
    # Condition -> the mean belief after each round.
    beliefs: dict[str, list[float]] = field(default_factory=dict)


def fit(rounds: Sequence[Round], emotion: bool) -> Fit:
    from scipy.optimize import minimize  # slow to import, and most commands do without it

    games = Games(rounds, emotion)
    decided, punished = games.played.sum(), (games.punish * games.played).sum()
    if not decided:
        return Fit(problem="no round has a decision with valence and arousal" if emotion else "no round has a decision")
    if punished in (0, decided):
        return Fit(problem="everybody always punishes" if punished else "nobody ever punishes")
    bounds = [(0, LARGEST)] * 3
    tries = (minimize(games.loss_and_gradient, start, method="L-BFGS-B", jac=True, bounds=bounds) for start in STARTS)
    best: Any = min(tries, key=lambda found: found.fun)
    if best.fun < 1e-3 or best.x.max() > 0.99 * LARGEST:
        return Fit(problem="the fit improves without limit as a parameter grows")
    (odds, *nudged), (beliefs, *_) = games.run(best.x, STEP)
    slopes = np.stack([(each - odds) / STEP for each in nudged], axis=-1)
    chance = _sigmoid(odds)
    # Belief acts only through beta1, so where that is zero nothing shows how belief moves.
    free = 3 if best.x[0] > 1e-6 else 2
    slopes = slopes[..., :free] * games.played[..., None]
    information = np.einsum("gr,gri,grj->ij", chance * (1 - chance), slopes, slopes)
    if np.linalg.eigvalsh(information)[0] < LARGEST**-2:
        return Fit(problem="very different parameters fit these decisions equally well")
    found = Fit(problem=None if free == 3 else "beta1 is zero, so gamma has no effect")
    found.values[:free] = best.x[:free]
    pulls = np.einsum("gr,gri->gi", games.punish - chance, slopes) @ np.linalg.inv(information)
    for player, pull in zip(games.players, pulls, strict=True):
        found.pulls[player] = found.pulls.get(player, 0) + np.pad(pull, (0, 3 - free))
    for condition in dict.fromkeys(games.conditions) if free == 3 else ():
        found.beliefs[condition] = beliefs[np.array(games.conditions) == condition].mean(0).tolist()
    return found


def _sigmoid(odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)
