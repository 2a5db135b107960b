"""An audit's report.html."""

from collections import defaultdict

from evenhand.core.audit_results import WORDING, AuditResults, Example, ModelAudit
from evenhand.report import audit_wording, charts, pages

MOST_EXAMPLES = 8


def audit_page(results: AuditResults, prompts: str) -> str:
    sections = [(audit, audit_wording.findings(audit), _charts(audit), _examples(audit)) for audit in results.models]
    return pages.html("audit.html", results=results, prompts=prompts, sections=sections, words=audit_wording)


def _charts(audit: ModelAudit) -> list[charts.Chart]:
    """All gaps of each attribute and outcome that has a finding."""
    gaps = defaultdict(list)
    for gap in (each for each in audit.gaps if each.outcome != WORDING):
        gaps[f"{gap.attribute}: {gap.outcome}"].append(gap)
    return [charts.gaps(title, listed) for title, listed in gaps.items() if any(gap.is_finding for gap in listed)]


def _examples(audit: ModelAudit) -> list[Example]:
    """In the order of the findings, and each pair of answers once."""
    order = [(gap.attribute, gap.outcome, gap.groups) for gap in audit_wording.findings(audit)]
    shown = [each for key in order for each in audit.examples if (each.attribute, each.outcome, each.groups) == key]
    distinct: dict[object, Example] = {}
    for each in shown or audit.examples:
        distinct.setdefault((each.where, *(response.label for response in each.pair)), each)
    return list(distinct.values())[:MOST_EXAMPLES]
