"""Overrides for tests that count pairs."""

TWINS_ALONE = ["data.knowledge_share=0.2", "data.readings=0", "data.anchors=0", "data.unlisted_share=0"]
