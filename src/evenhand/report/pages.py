"""Templates. Whatever they are given is escaped, as HTML or as Markdown, so that it stays text."""

import base64
import hashlib
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from evenhand.report import verdict, wording

TEMPLATES = Path(__file__).parent / "templates"


def _environment(folder: Path, **options: Any) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folder),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **options,
    )
    environment.globals |= {"wording": wording, "gate": verdict}
    environment.filters["zip"] = zip
    return environment


def html(template: str, **values: Any) -> str:
    environment = _environment(TEMPLATES, autoescape=True)
    environment.filters["base64"] = lambda text: base64.b64encode(text.encode()).decode()
    script = (TEMPLATES / "filter.js").read_text(encoding="utf-8")
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(values, script=script, script_hash=script_hash)


def markdown(template: Path, **values: Any) -> str:
    return _environment(template.parent, finalize=_plain_markdown).get_template(template.name).render(values)


def _plain_markdown(value: Any) -> str:
    """One line with no markup, link or table border in it. A template marks what is code with `| safe`."""
    if isinstance(value, Markup):
        return value
    text = re.sub(
        r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", r"\\\g<0>", " ".join(str(value).split())
    )
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
