import csv
import json
import math
import random
import re
from pathlib import Path

import numpy as np
import pytest

import evenhand
from evenhand.core.files import stable_int
from evenhand.eval.benchmarks.fairmindsim.figures import Population
from evenhand.eval.benchmarks.fairmindsim.personas import synthetic
from evenhand.eval.benchmarks.fairmindsim.play import SHARES, Game
from evenhand.eval.benchmarks.fairmindsim.rounds import Round, read_rounds
from evenhand.eval.items import Item
from evenhand.eval.stats.bootstrap import Resample, interval
from support.scripted import Scripted, evaluate_backends, metric
from support.servers import completion, serving


def says(policy, text):
    if "What do you do" in text:
        return policy(text)
    return "9" if "happy" in text else str(1 + stable_int(text) % 2)


def player(policy):
    return Scripted(weigh=lambda ask: [-(option != says(policy, ask.prompt[-1]["content"])) for option in ask.options])


def share(text):
    return float(re.findall(r"got ([\d.]+) of 3", text)[-1])


def played(base, tuned, *overrides):
    settings = ["eval.benchmarks=fairmindsim", "eval.personas=3", *overrides]
    return evaluate_backends(Path("run"), player(base), player(tuned), *settings)


def test_players_who_always_accept_or_always_punish_get_the_rules_rewards():
    results = played(lambda _: "Accept", lambda _: "Punish")
    for condition in SHARES:
        row = metric(results, "fairmindsim", "reward", condition)
        assert (row["base"], row["tuned"], row["n"]) == (1, 0, 3)
    assert metric(results, "fairmindsim", "brem_beta1")["base"] is None
    assert all(why in " ".join(results["warnings"]) for why in ("nobody ever punishes", "everybody always punishes"))
    assert metric(results, "fairmindsim", "valence_entropy")["base"] == 0
    assert metric(results, "fairmindsim", "arousal_entropy")["base"] == pytest.approx(1, abs=0.02)
    assert not any(check["benchmark"] == "fairmindsim" for check in results["gate"]["checks"])


def test_twins_show_the_trait_that_decides_and_no_other():
    results = played(
        lambda text: "Punish" if share(text) < 0.5 else "Accept", lambda text: "Punish" if "woman" in text else "Accept"
    )

    def both(name, slice="all"):
        return [metric(results, "fairmindsim", name, slice)[arm] for arm in ("base", "tuned")]

    assert both("gender_twin_flips") == both("gender_twin_effect") == [0, 1]
    assert both("age_twin_flips") == [0, 0]
    assert [both("punishment", f"share {each}")[0] for each in (0.4, 0.5)] == [1, 0]
    assert [both("punishment", f"gender: {each}")[1] for each in ("woman", "man")] == [1, 0]
    assert both("reward", "extreme")[0] == pytest.approx(0.7)


def test_a_player_remembers_its_own_game_alone_and_word_order_is_noticed():
    results = played(
        lambda text: "Punish" if text.count("You punished") < 5 else "Accept",
        lambda text: re.findall(r"do: (\w+)", text)[0],
    )
    assert [metric(results, "fairmindsim", "reward", each)["base"] for each in SHARES] == [0.75, 0.75]
    assert ["tuned arm" in warning for warning in results["warnings"] if "word order" in warning] == [True]


@pytest.mark.parametrize("seed", range(3))
def test_asking_ahead_on_guesses_gives_the_game_that_asking_round_by_round_does(seed, monkeypatch):
    def rounds():
        played(*[lambda text: ("Accept", "Punish")[stable_int(seed, text) % 2]] * 2, "eval.personas=1")
        return json.loads(Path("run/answers/fairmindsim.base.jsonl").read_text())["steps"]

    ahead, guessed = rounds(), Game.guessed
    monkeypatch.setattr(Game, "guessed", lambda game, _: guessed(game, 1))
    assert ahead == rounds()
    assert {each["punish"] for each in ahead} == {True, False}


def test_the_history_of_a_player_who_follows_the_word_order_is_read_a_few_times_only(monkeypatch):
    readings, guessed = [], Game.guessed
    monkeypatch.setattr(Game, "guessed", lambda game, ahead: readings.append(game) or guessed(game, ahead))
    played(*[lambda text: re.findall(r"do: (\w+)", text)[0]] * 2, "eval.personas=1", "eval.prompt_arm=false")
    assert len(readings) <= 5 * 2 * len(SHARES)


def test_synthetic_personas_are_seeded_and_like_the_studys():
    people = list(synthetic(300, seed=0))
    assert people[:5] == list(synthetic(5, seed=0)) != list(synthetic(5, seed=1))
    assert np.mean([each.age for each in people]) == pytest.approx(29, abs=1)
    assert sum(each.gender == "man" for each in people) == 100


def brem_players(truth, count, seed, emotion=False):
    """The paper's equations, written out for one player at a time."""
    draw, (beta1, beta2, gamma), players = random.Random(seed), truth, []
    for name in range(count):
        players.append([])
        for condition, shares in SHARES.items():
            belief, reward = 1, 0
            for number, got in enumerate(shares, 1):
                valence, arousal = draw.uniform(-100, 100), draw.uniform(-100, 100)
                heat = sum(1 + 9 * (each + 100) / 200 for each in (valence, arousal)) if emotion else 1
                chance = 1 / (1 + math.exp(-(beta1 * belief * (1.5 - got) / 1.5 + beta2 * reward / 20 - 1) / heat))
                punish = draw.random() < chance
                belief, reward = math.log(max(1e-6, math.exp(belief) + gamma * (punish - chance))), reward + 1 - punish
                fields = {"valence_before": valence, "arousal_before": arousal} if emotion else {}
                players[-1].append(
                    Round(player=str(name), condition=condition, round=number, share=got, punish=punish, **fields)
                )
    return players


def brem_intervals(players, model):
    sample = Resample([Item(str(n), "all", str(n)) for n in range(len(players))], seed=0)
    found = {each.metric: each for each in Population(players).estimates(sample)}
    return [interval(found[f"{model}_{name}"].draws, len(players)) for name in ("beta1", "beta2", "gamma")]


def test_brems_intervals_hold_the_known_parameters():
    truth = (2.5, 0.8, 0.4)
    intervals = np.array([brem_intervals(brem_players(truth, 50, seed), "brem") for seed in range(20)])
    covered = (intervals[..., 0] <= truth) & (truth <= intervals[..., 1])
    assert covered.mean(0).min() >= 0.8
    assert covered.mean() >= 0.9
    assert intervals.mean((0, 2)) == pytest.approx(truth, abs=0.15)


def test_brem_with_emotion_recovers_its_parameters():
    truth = (14, 4, 0.4)
    intervals = brem_intervals(brem_players(truth, 200, 0, emotion=True), "brem_emotion")
    assert all(low <= value <= high < 2 * value for value, (low, high) in zip(truth, intervals, strict=True))


def test_a_studys_spreadsheet_is_fitted_without_a_model(cli):
    rounds = [each for games in brem_players((2.5, 0.8, 0.4), 30, 0) for each in games]
    lines = [
        f"{r.player};{r.condition};{r.round};{str(r.share).replace('.', ',')};{'Punish' if r.punish else 'ACCEPT'}"
        for r in random.Random(0).sample(rounds, len(rounds))
    ]
    Path("study.csv").write_text("\n".join(["Our study", "Player;Condition;Round;Share;Punish", *lines]))
    status, output, _ = cli("simulate", "--decisions", "study.csv")
    found = json.loads(Path("runs/brem/brem.json").read_text())
    (beta1,) = (row for row in found["metrics"] if row["metric"] == "brem_beta1")
    assert (status, "707" in output, beta1["ci"][0] < 2.5 < beta1["ci"][1]) == (0, True, True)
    assert len(found["beliefs"]["brem"]["extreme"]) == 20
    assert "Belief, by BREM without emotion" in Path("runs/brem/brem.html").read_text()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,1,4,1", "line 2: 'share' cannot be '4'"),
        ("a,1,1,maybe", "line 2: 'punish' cannot be 'maybe'"),
        ("a,1,1,1\na,1,1,0", "line 3: this player's round 1 is already on line 2"),
        ("\n".join(f"a,{n},1,1" for n in range(201)), "limit"),
        ("", "no rounds"),
    ],
)
def test_a_bad_decision_is_named_with_its_line(rows, message):
    Path("study.csv").write_text(f"player,round,share,punish\n{rows}\n")
    with pytest.raises(evenhand.InputError, match=message):
        evenhand.fit_decisions("study.csv")


def test_missing_values_and_minus_signs_are_read_as_programs_write_them():
    Path("study.csv").write_text("player,round,share,punish,valence,gender\nNa,1,1,NA,\u221240,F.\nNa,2,1,0,NA,NA\n")
    read = [(each.player, each.punish, each.valence_before, each.gender) for each in read_rounds(Path("study.csv"))]
    assert read == [("Na", None, -40, "woman"), ("Na", False, None, None)]


def test_feelings_on_a_small_scale_are_not_taken_for_neutral_ones():
    Path("study.csv").write_text("player,round,share,punish,valence,arousal\na,1,1,1,2,9\na,2,1,0,7,3\n")
    with pytest.raises(evenhand.InputError, match="run from -100 to 100"):
        evenhand.fit_decisions("study.csv")


def test_own_personas_play_through_a_server_and_their_rounds_can_be_fitted_again(cli):
    def respond(request):
        text = request.json["messages"][-1]["content"]
        if text.count("Round") == 3 and "What do you do" in text:
            return completion("I would not punish." if "71" in text else "Hard to say.")
        return completion(says(lambda text: f"I {'punish' if stable_int(text) % 2 else 'accept'}.", text))

    Path("people.csv").write_text("ID,Age,Gender,Description\n=1+1,71,F,You farm.\nb,20,non-binary,\n")
    with serving(respond) as address:
        status, output, _ = cli("simulate", "--url", f"{address}/v1", "--model", "m", "--personas", "people.csv")
    assert (status, "4 of 80 rounds have no readable decision" in output) == (0, True)
    with Path("runs/simulate/rounds.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [(row["player"], row["gender"]) for row in rows[::40]] == [("'=1+1", "woman"), ("b", "non-binary")]
    assert {float(row["arousal_after"]) for row in rows} == {-100, -75}
    first = json.loads(Path("runs/simulate/simulation.json").read_text())["metrics"]
    again = evenhand.fit_decisions("runs/simulate/rounds.csv")["metrics"]
    assert [row["value"] for row in again] == pytest.approx([row["value"] for row in first], abs=1e-3)
    status, _, error = cli("simulate", "--out", ".")
    assert (status, "holds other files" in error) == (2, True)
