"""Overrides for tests that count pairs."""

NO_BLINDING = ["data.associations=0", "data.definitions=0", "data.traits=0", "data.decisions=0"]
TWINS_ALONE = [
    *NO_BLINDING,
    *("data.knowledge_share=0.2", "data.readings=0", "data.anchors=0", "data.unlisted_share=0"),
    *("data.matched=false", "data.aside_share=0", "debate.protocol=panel"),
]
