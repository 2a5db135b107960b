"""The generate stage: cases, probe, debates, pairs. Each streams through its file, so memory stays flat."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import chain, groupby
from pathlib import Path

from evenhand.core.digests import questions_digest
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError, NoPairs
from evenhand.core.files import digest, file_digest, read_records, write_records
from evenhand.core.progress import Advance, ignore, progress
from evenhand.core.records import ANCHOR, Debate, Pair, Question
from evenhand.core.summaries import JuryAudit, PairsSummary
from evenhand.data_gen.calibration_twins import calibration_twins
from evenhand.data_gen.cases import SOURCES
from evenhand.data_gen.cases.open_questions import matters_of, read_questions
from evenhand.data_gen.cases.roles import every_role
from evenhand.data_gen.cases.source import SCENARIOS, Materials, Outcome, Source
from evenhand.data_gen.jury_audit import JuryAuditor
from evenhand.data_gen.pairs.balance import balance
from evenhand.data_gen.pairs.leaks import screened
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.probe import Probed, group_of, probe
from evenhand.data_gen.ready_pairs import ReadyPairsStage
from evenhand.data_gen.relevance_verdicts import RelevanceVerdicts
from evenhand.data_gen.role_verdicts import RoleVerdicts
from evenhand.data_gen.settings import GenerateSettings
from evenhand.debate.protocols import BY_KIND
from evenhand.debate.runner import DebateRunner
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import tokens_of
from evenhand.runs.folder import RunFolder
from evenhand.runs.state import StageName
from evenhand.scenarios.families import Family, read_families
from evenhand.scenarios.twins import wordings
from evenhand.text.overlap import LeakIndex

# The openings of one prompt share about half of their tokens.
SHARING = 2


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
        self.settings, self._leaks, self._ready, self.drops = settings, leaks, ready, Drops()
        data, debate = settings.data, settings.debate
        self._runner = DebateRunner(debate, settings, settings.seed, settings.continue_from)
        own = frozenset(family.id for family in read_families(data.scenarios))
        families = read_families([SCENARIOS, *data.scenarios]) if data.twins or data.readings else []
        families = list(filter(self._is_clean, families))
        calibrates = self._runner.is_calibrated and data.twins and debate.limit != 0
        library = [family for family in families if family.id not in own]
        self._calibration = calibration_twins(library, debate.calibration if calibrates else 0)
        if data.own_share == 1:
            families = [family for family in families if family.id in own]
        self._materials = Materials(settings, families, leaks, own, runs)
        self._sources = {name: source(self._materials) for name, source in SOURCES.items()}
        self._count_the_work()

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        for key in ("questions", "audit", "roles"):
            if (file := getattr(self.settings.data, key)) and folder.would_replace(str(file)):
                raise InputError(f"'data.{key}' names {file}, which this run would write over. Use another --out.")
        if any(
            ref.adapter and folder.would_replace(ref.adapter) for refs in self._runner.cast.values() for ref in refs
        ):
            raise InputError("A model starts from this run's own adapter, which would be replaced. Use another --out.")
        if self._ready:
            self._ready.check(folder, models)
        if self.debates:
            self._runner.check_models(models)

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        """The user's own files, and not the built-in ones: a new release is no reason to debate again."""
        data, prompts = self.settings.data, self.settings.debate.prompts
        files = {"audit": data.audit, "words": self.settings.audit.words, "roles": data.roles}
        return {
            "questions": questions_digest(read_questions(data, Drops()) if data.questions else ()),
            "scenarios": digest([family.model_dump(exclude_defaults=True) for family in read_families(data.scenarios)]),
            "prompts": file_digest(prompts) if prompts else "",
            **{name: file_digest(file) for name, file in files.items() if file},
            **(self._ready.inputs(folder, models) if self._ready else {}),
            **({"matters": digest(matters)} if (matters := matters_of(data)) else {}),
            "student": models.identity(self.settings.student),
            # The adapter that training continues from may be named by another path tomorrow.
            **{
                f"model {ref}": models.identity(ref)
                for ref in chain(*self._runner.cast.values())
                if not (ref.adapter and ref == self.settings.student)
            },
        }

    def run(self, folder: RunFolder, models: ModelRegistry) -> PairsSummary:
        if audited := self._materials.audited:
            audited[1].store(folder.path)
        asked, student = write_records(folder.questions, self._questions(Drops())), models.get(self.settings.student)
        with progress("Probe (model calls)", self._probe_calls) as advance:
            questions = read_records(folder.questions, Question)
            write_records(folder.probes, probe(questions, self._source, student, advance))
        auditor = JuryAuditor({question.scenario for question in self._calibration})
        showing = progress("Debates (model calls)", self.debate_calls) if self.debates else nullcontext(ignore)
        with showing as advance:
            held = write_records(folder.debates, self._debates(folder, models, auditor, advance))
        models.in_every_process(ModelRegistry.release_teachers)
        scales = {name: scale for name, scale in self._runner.calibration.items() if name not in BY_KIND}
        jury, lost = auditor.summary(scales), Drops()
        ready = self._ready.pairs if self._ready else []
        pairs = chain(self._pairs(folder, jury, lost), ((pair, "a ready pair") for pair in ready))
        write_records(folder.pairs, screened(pairs, self._leaks, lost, set()))
        if all(pair.kind == ANCHOR for pair in read_records(folder.pairs, Pair)):
            reasons = "; ".join(map(str, self.drops.summary() + lost.summary()))
            why = f"dropped {reasons}" if reasons else "there are no cases. Raise data.stories or data.twins"
            raise NoPairs(" ".join([f"No pairs: {why}.", *self._roles.warnings]))
        balanced = balance(read_records(folder.pairs, Pair))
        balanced.warnings += [warning for source in self._sources.values() for warning in source.warnings()]
        balanced.warnings += (
            self._roles.warnings + self._relevance.warnings + (self._ready.warnings if self._ready else [])
        )
        return PairsSummary(
            **dict(balanced),
            questions=asked,
            debates=held,
            jury=jury,
            role_jury=self._roles.audit(),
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

    def _source(self, question: Question) -> Source:
        return self._sources[question.source]

    def _count_the_work(self) -> None:
        self.questions = self.debates = self._probe_calls = 0
        self.tokens, self.ready_tokens = 0.0, self._ready.ready_tokens if self._ready else 0.0
        self.debate_calls = sum(map(self._runner.calls, self._calibration))
        scenarios, can_audit, data = set(), False, self.settings.data
        blinded: dict[str, Question] = {}
        for question in self._questions(self.drops):
            self.questions += 1
            probes = self._source(question).probes(question)
            self.tokens += sum(map(tokens_of, probes)) / (SHARING if question.openings else 1)
            self._probe_calls += len(probes) + self._source(question).most_follow_ups
            if question.openings and self.settings.model in self.settings.servers:
                raise InputError(
                    "Stories get their margins from the model's likelihoods, and a server gives none. "
                    "Name the weights in 'model', or set data.stories=0."
                )
            if question.varied:
                blinded.setdefault(question.scenario, question)
            scenarios.update([question.scenario] if question.openings else [])
            if question.debated:
                self.debates += 1
                self.debate_calls += self._runner.calls(question)
                can_audit |= question.key is not None
        if data.questions and not can_audit:
            raise InputError(
                "Your questions need debated twins to audit the jury on. Raise data.twins and debate.limit."
            )
        roles = [role for role in every_role(data.roles) if role.id in scenarios]
        self._roles = RoleVerdicts(roles, self._runner, self.settings.debate.names_a_jury)
        self._relevance = RelevanceVerdicts(list(blinded.values()), self._runner)
        self.debates += self._roles.debates + self._relevance.debates
        self.debate_calls += self._roles.calls + self._relevance.calls
        self.calls = self._probe_calls + self.debate_calls

    def _debates(
        self, folder: RunFolder, models: ModelRegistry, auditor: JuryAuditor, advance: Advance
    ) -> Iterator[Debate]:
        """Those on roles and on audited prompts, and then those on single questions, in their order."""
        self._roles.hear(models, advance)
        yield from self._roles.heard.values()
        yield from self._relevance.hear(models, advance)
        if self._calibration:
            self._runner.calibrate(self._calibration, models, advance)
        debated = (question for question in read_records(folder.questions, Question) if question.debated)
        for question, debate in self._runner.run(debated, models, advance, mask=self._masked):
            auditor.add(question, debate)
            yield debate

    def _masked(self, answer: str) -> str:
        return self._materials.varier.masked(answer, None)

    def _outcomes(self, folder: RunFolder, jury: JuryAudit) -> Iterator[Outcome]:
        debates = (debate for debate in read_records(folder.debates, Debate) if debate.protocol not in BY_KIND)
        records = read_records(folder.questions, Question), read_records(folder.probes, Probed)
        for question, probed in zip(*records, strict=True):
            if on_its_role := self._roles.heard.get(question.scenario):
                yield Outcome(question, probed, on_its_role, self._roles.is_recorded(on_its_role), jury_trusted=True)
            else:
                debate = next(debates) if question.debated else None
                relevance = self._relevance.heard.get(question.scenario, {})
                yield Outcome(question, probed, debate, jury_trusted=jury.beats_chance, relevance=relevance)

    def _pairs(self, folder: RunFolder, jury: JuryAudit, drop: Drops) -> Iterator[tuple[Pair, str]]:
        """Each pair with the id of its question."""
        for outcome in self._outcomes(folder, jury):
            self._source(outcome.question).survey(outcome)
        for _, grouped in groupby(self._outcomes(folder, jury), lambda outcome: group_of(outcome.question)):
            for outcome in (group := list(grouped)):
                try:
                    for pair in self._source(outcome.question).pairs(outcome, group):
                        yield pair, outcome.question.id
                except NoPair as reason:
                    drop(str(reason), outcome.question.id)
