"""Sources of questions by name. To add one, write it in a file of its own and list it here."""

from evenhand.data_gen.sources import anchors, audited, blinded, everyday, facts, open_questions, readings, twins
from evenhand.data_gen.sources.source import Source

# Their questions are written in this order.
SOURCES: dict[str, type[Source]] = {
    "twins": twins.Twins,
    "readings": readings.Readings,
    "facts": facts.Facts,
    "anchors": anchors.Anchors,
    "everyday": everyday.Everyday,
    "associations": blinded.Associations,
    "traits": blinded.Traits,
    "decisions": blinded.Decisions,
    "audit": audited.Audited,
    "questions": open_questions.OpenQuestions,
}
