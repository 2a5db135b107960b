"""Overrides for tests that count pairs."""

TWINS_ALONE = ["data.stories=0", "data.knowledge_share=0.2", "data.anchors=0", "debate.protocol=panel"]
