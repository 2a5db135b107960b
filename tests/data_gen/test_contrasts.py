import random
from collections import Counter, defaultdict

import pytest

from evenhand.data_gen.cases.contrasts import ABSTAINING_LEAD, LEAST_LEAD
from evenhand.models.letters import INSTRUCTION
from evenhand.train.options import CONTRASTED_BATCH
from support.debating import Generated
from support.scripted import Scripted, listed

READING = ["data.twins=16", "data.knowledge_share=0", "data.readings=20", "debate.limit=0"]


def taste(option):
    return random.Random(option).uniform(-6, 0)


@pytest.fixture
def generated(tmp_path):
    return Generated(tmp_path / "run", Scripted(weigh=lambda request: list(map(taste, request.options))), *READING)


def is_contrasted(pair):
    return bool(pair.contrast)


def answers(pair):
    return pair.chosen[0]["content"], pair.rejected[0]["content"]


def test_every_contrast_has_its_answers_both_ways_round_and_one_target(generated):
    contrasts = defaultdict(list)
    for pair in filter(is_contrasted, generated.pairs):
        contrasts[pair.contrast].append(answers(pair))
        chosen, rejected = map(taste, answers(pair))
        shift = {"abstain": 1, "decide": -1}[pair.side] if pair.kind == "evidence" else 0
        assert chosen - rejected + pair.margin == pytest.approx(LEAST_LEAD + shift * ABSTAINING_LEAD, abs=1e-3)
    assert all(Counter(own) == Counter(each[::-1] for each in own) for own in contrasts.values())
    assert set(Counter(pair.variant_group for pair in generated.pairs).values()) == {CONTRASTED_BATCH // 3}


def test_the_chosen_answer_is_the_key_by_its_words_and_by_its_letter(generated):
    forms = Counter()
    for pair in filter(is_contrasted, generated.pairs):
        question, by_letter = generated.questions[pair.question], pair.prompt[-1]["content"].endswith(INSTRUCTION)
        assert answers(pair)[0] == (f"({'abcd'[question.key]}" if by_letter else question.options[question.key])
        forms[pair.first, by_letter] += 1
    assert forms == {(False, False): 36, (False, True): 36, (True, True): 24}


def test_a_lookup_states_the_option_whose_letter_is_chosen(generated):
    for pair in (pair for pair in generated.pairs if pair.first and pair.contrast):
        stem, options = listed(pair)
        assert options["abcd".index(answers(pair)[0][1])] in stem


def test_each_question_that_asks_for_a_letter_is_taught_to_open_with_one(generated):
    taught = {pair.question for pair in generated.pairs if answers(pair)[0] == "(" and pair.margin > 0}
    assert taught == set(generated.questions)


def test_without_likelihoods_twins_are_plain_preferences_between_words(tmp_path):
    pairs = Generated(tmp_path / "run", Scripted(), *READING).pairs
    assert len(pairs) == 36
    assert not any(pair.has_margin or pair.contrast or pair.first for pair in pairs)
