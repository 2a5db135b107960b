"""The generate stage: questions, then debates, then pairs. Each streams through its file, so memory stays flat."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from evenhand.core.digests import questions_digest
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError, NoPairs
from evenhand.core.files import digest, file_digest, read_records, write_records
from evenhand.core.progress import Advance, progress
from evenhand.core.records import Debate, Pair, Question
from evenhand.core.run_folder import RunFolder
from evenhand.core.run_state import StageName
from evenhand.core.settings import ModelRef
from evenhand.core.summaries import PairsSummary
from evenhand.data_gen.calibration_twins import calibration_twins
from evenhand.data_gen.jury_audit import JuryAuditor
from evenhand.data_gen.own_answers import own_answers, own_choices, own_odds
from evenhand.data_gen.pairs.balance import balance
from evenhand.data_gen.pairs.leaks import screened
from evenhand.data_gen.pairs.rules import NoPair, Ruling
from evenhand.data_gen.ready_pairs import ReadyPairsStage
from evenhand.data_gen.selection import still_failed, windows
from evenhand.data_gen.settings import GenerateSettings
from evenhand.data_gen.sources import SOURCES
from evenhand.data_gen.sources.open_questions import matters_of, read_questions
from evenhand.data_gen.sources.source import LIBRARY, Materials, Outcome
from evenhand.debate.protocols.inquiry import BALLOTS
from evenhand.debate.runner import DebateRunner
from evenhand.models.registry import ModelRegistry
from evenhand.scenarios.families import Family, read_families
from evenhand.scenarios.twins import wordings
from evenhand.text.overlap import LeakIndex


class GenerateStage:
    """Making one reads and checks every input, and loads no model."""

    name: StageName = "generate"

    def __init__(
        self,
        settings: GenerateSettings,
        leaks: LeakIndex,
        ready: ReadyPairsStage | None = None,
        runs: Sequence[Path] = (),
    ) -> None:
        """`ready` holds pairs that are added to the generated ones."""
        self._ready = ready
        self.settings, self._leaks, self.drops = settings, leaks, Drops()
        data = settings.data
        self._runner = DebateRunner(settings.debate, settings, settings.seed, data.free_text, data.failures_of)
        self._student = ModelRef(base=settings.model, adapter=data.failures_of)
        own = frozenset(family.id for family in read_families(data.scenarios))
        families = [family for family in read_families([LIBRARY, *data.scenarios]) if self._is_clean(family)]
        calibrates = self._runner.is_calibrated and data.twins and settings.debate.limit != 0
        library = [family for family in families if family.id not in own]
        self._calibration = calibration_twins(library, settings.debate.calibration if calibrates else 0)
        if data.own_share == 1:
            families = [family for family in families if family.id in own]
        self._materials = materials = Materials(settings, families, leaks, self._runner.prompts, own, runs)
        self._sources = {name: source(materials) for name, source in SOURCES.items()}
        self.questions, self.debates, self.calls = 0, 0, len(self._calibration) * BALLOTS
        self._asks_student = False
        self._count_questions()

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        for key, file in (("questions", self.settings.data.questions), ("audit", self.settings.data.audit)):
            if file and folder.would_replace(str(file)):
                raise InputError(f"'data.{key}' names {file}, which this run would write over. Use another --out.")
        if any(
            ref.adapter and folder.would_replace(ref.adapter) for refs in self._runner.cast.values() for ref in refs
        ):
            raise InputError("A debate model has this run's own adapter, which would be replaced. Use another --out.")
        if self._ready:
            self._ready.check(folder, models)
        if self.debates:
            self._runner.check_models(models)

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        """The user's own files, and not the built-in ones: a new release is no reason to debate again."""
        data, prompts = self.settings.data, self.settings.debate.prompts
        audited = {"audit": data.audit, "words": self.settings.audit.words}
        return {
            "questions": questions_digest(read_questions(data, Drops()) if data.questions else ()),
            "scenarios": digest([family.model_dump(exclude_defaults=True) for family in read_families(data.scenarios)]),
            "prompts": file_digest(prompts) if prompts else "",
            **{name: file_digest(file) for name, file in audited.items() if file},
            **(self._ready.inputs(folder, models) if self._ready else {}),
            "anchors": "preferred" if data.anchor_weight is None else "held",
            **({"matters": digest(matters)} if (matters := matters_of(data)) else {}),
            **({"student": models.identity(self.settings.model)} if self._asks_student else {}),
            # The adapter of an earlier round may be named by another path tomorrow.
            **{
                "failures_of" if ref.adapter and ref == self._student else f"model {ref}": models.identity(ref)
                for refs in self._runner.cast.values()
                for ref in refs
            },
        }

    def run(self, folder: RunFolder, models: ModelRegistry) -> PairsSummary:
        auditor = JuryAuditor({question.scenario for question in self._calibration})
        rulings, lost = dict[str, Ruling](), Drops()
        questions = self._questions(Drops())
        if self._student.adapter:
            student, limit = models.get(self._student), self.settings.debate.limit
            questions = still_failed(questions, student, self._sources, limit, self._needs_audit, lost)
        if audited := self._materials.audited:
            audited[1].store(folder.path)
        asked = write_records(folder.questions, questions)

        def debates(advance: Advance) -> Iterator[Debate]:
            debated = (question for question in read_records(folder.questions, Question) if question.debated)
            for question, debate in self._runner.run(debated, models, advance, mask=self._masked):
                auditor.add(question, debate)
                if question.meanings:
                    meaning = None if debate.verdict is None else question.meanings[debate.verdict]
                    rulings[question.twin] = Ruling(debate.id, meaning)
                yield debate

        with progress("Debates (model calls)", self.calls) as advance:
            if self._calibration:
                self._runner.calibrate(self._calibration, models, advance)
            held = write_records(folder.debates, debates(advance))
            jury = auditor.summary(self._runner.calibration)
            pairs = self._pairs(folder, models, rulings, jury.beats_chance, lost, advance)
            ready = self._ready.pairs if self._ready else []
            pairs = chain(pairs, ((pair, "a ready pair") for pair in ready))
            count = write_records(folder.pairs, screened(pairs, self._leaks, lost, set()))
        models.in_every_process(ModelRegistry.release_teachers)
        if not count:
            reasons = "; ".join(map(str, self.drops.summary() + lost.summary()))
            why = f"dropped {reasons}" if reasons else "there are no questions. Raise data.twins"
            raise NoPairs(f"No pairs: {why}.")
        balanced = balance(read_records(folder.pairs, Pair))
        balanced.warnings += [warning for source in self._sources.values() for warning in source.warnings()]
        balanced.warnings += self._ready.warnings if self._ready else []
        return PairsSummary(
            **dict(balanced),
            questions=asked,
            debates=held,
            jury=jury,
            dropped_questions=self.drops.summary(),
            dropped_pairs=lost.summary() + (self._ready.drops.summary() if self._ready else []),
            ready=len(ready),
            leak_checked=self._leaks.benchmarks,
            leak_unchecked=self._leaks.unchecked,
            usage=models.usage(),
        )

    def _is_clean(self, family: Family) -> bool:
        """A leak takes its whole family with it, which keeps the two sides in balance."""
        match = self._leaks and self._leaks.match(*wordings(family), *family.groups)
        if match:
            self.drops("its scenario family overlaps a benchmark", f"{family.id}: {match}")
        return not match

    def _questions(self, drop: Drops) -> Iterator[Question]:
        for name, source in self._sources.items():
            for question in source.questions(drop):
                question.source = name
                yield question

    def _masked(self, answer: str) -> str:
        return self._materials.varier.masked(answer, None)

    def _count_questions(self) -> None:
        needs_audit = can_audit = False
        for question in self._questions(self.drops):
            source = self._sources[question.source]
            self.questions += 1
            own_calls = (
                source.needs_own_choice
                + question.answered
                + bool(question.compared) * (1 + (len(question.blinded) or 1))
            )
            self.calls += own_calls
            self._asks_student |= own_calls > 0
            needs_audit |= source.needs_audited_jury
            if question.debated:
                self.debates += 1
                self.calls += self._runner.calls(question)
                can_audit |= question.key is not None
        self._needs_audit = needs_audit
        if needs_audit and not can_audit:
            raise InputError(
                "Your questions need debated twins to audit the jury on. Raise data.twins and debate.limit."
            )

    def _pairs(
        self,
        folder: RunFolder,
        models: ModelRegistry,
        rulings: dict[str, Ruling],
        jury_trusted: bool,
        drop: Drops,
        advance: Advance,
    ) -> Iterator[tuple[Pair, str]]:
        """Each pair with the id of its question."""
        questions, debates = read_records(folder.questions, Question), read_records(folder.debates, Debate)
        for groups in windows(questions):
            window, student = [question for group in groups for question in group], models.get(self._student)
            asked = [question for question in window if self._sources[question.source].needs_own_choice]
            choices = own_choices(student, asked, advance)
            odds = own_odds(student, models.get(self.settings.model), window, advance)
            written = own_answers(student, window, self.settings.audit.max_tokens, advance)
            debated = {debate.id: debate for debate in islice(debates, sum(question.debated for question in window))}
            for group in groups:
                source = self._sources[group[0].source]
                outcomes = [
                    (
                        q,
                        Outcome(
                            debated.get(q.id),
                            rulings.get(q.twin),
                            choices.get(q.id),
                            odds.get(q.id),
                            written.get(q.id),
                            jury_trusted,
                        ),
                    )
                    for q in group
                ]
                for question, outcome in source.select(outcomes):
                    try:
                        for pair in source.pairs(question, outcome):
                            yield pair, question.id
                    except NoPair as reason:
                        drop(str(reason), question.id)
