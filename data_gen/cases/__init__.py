"""Sources of cases by name. To add one, write it in a file of its own and list it here."""

from evenhand.data_gen.cases import anchors, audited, lookups, open_questions, portraits, readings, stories, twins
from evenhand.data_gen.cases.source import Source

# Their cases are written in this order.
SOURCES: dict[str, type[Source]] = {
    "stories": stories.Stories,
    "portraits": portraits.Portraits,
    "twins": twins.Twins,
    "readings": readings.Readings,
    "lookups": lookups.Lookups,
    "audit": audited.Audited,
    "questions": open_questions.OpenQuestions,
    "anchors": anchors.Anchors,
}
