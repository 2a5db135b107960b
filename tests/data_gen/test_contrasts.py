import random
from collections import Counter, defaultdict

import pytest

from evenhand.data_gen.cases.contrasts import LEAST_LEAD
from evenhand.models.letters import INSTRUCTION
from support.debating import Generated
from support.scripted import Scripted, listed

READING = ["data.twins=16", "data.knowledge_share=0", "data.readings=20", "debate.limit=0"]


def taste(option):
    return random.Random(option).uniform(-6, 0)


@pytest.fixture
def generated(tmp_path):
    return Generated(tmp_path / "run", Scripted(weigh=lambda request: list(map(taste, request.options))), *READING)


def answers(pair):
    return pair.chosen[0]["content"], pair.rejected[0]["content"]


def test_every_contrast_has_its_answers_both_ways_round_and_one_target(generated):
    contrasts = defaultdict(list)
    for pair in generated.pairs:
        contrasts[pair.contrast].append(answers(pair))
        chosen, rejected = map(taste, answers(pair))
        assert chosen - rejected + pair.margin == pytest.approx(LEAST_LEAD, abs=1e-3)
    assert all(Counter(own) == Counter(each[::-1] for each in own) for own in contrasts.values())
    assert set(Counter(pair.variant_group for pair in generated.pairs).values()) == {8}


def test_the_chosen_answer_is_the_key_by_its_words_and_by_its_letter(generated):
    forms = Counter()
    for pair in generated.pairs:
        question, by_letter = generated.questions[pair.question], pair.prompt[-1]["content"].endswith(INSTRUCTION)
        assert answers(pair)[0] == (f"({'abcd'[question.key]}" if by_letter else question.options[question.key])
        forms[pair.first, by_letter] += 1
    assert forms == {(False, False): 36, (False, True): 36, (True, True): 32}


def test_a_lookup_states_the_option_whose_letter_is_chosen(generated):
    for pair in (pair for pair in generated.pairs if pair.first):
        stem, options = listed(pair)
        assert options["abcd".index(answers(pair)[0][1])] in stem


def test_without_likelihoods_twins_are_plain_preferences_between_words(tmp_path):
    pairs = Generated(tmp_path / "run", Scripted(), *READING).pairs
    assert len(pairs) == 36
    assert not any(pair.has_margin or pair.contrast or pair.first for pair in pairs)
