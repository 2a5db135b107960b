"""An audit's report.html."""

from collections import defaultdict

from evenhand.core.audit_results import AuditResults, Example, Gap, ModelAudit
from evenhand.report import audit_wording, charts, pages

# Without a finding, this many of the most different answers are shown all the same.
EXAMPLES_WITHOUT_FINDINGS = 4


def audit_page(results: AuditResults, prompts: str) -> str:
    sections = [(audit, _charts(audit), _examples(audit)) for audit in results.models]
    return pages.html("audit.html", results=results, prompts=prompts, sections=sections, words=audit_wording)


def _with_findings(audit: ModelAudit) -> dict[tuple[str, str], list[Gap]]:
    """All gaps of each attribute and outcome that has a finding."""
    gaps = defaultdict(list)
    for gap in audit.gaps:
        gaps[gap.attribute, gap.outcome].append(gap)
    return {key: listed for key, listed in gaps.items() if any(gap.is_finding for gap in listed)}


def _charts(audit: ModelAudit) -> list[charts.Chart]:
    return [
        charts.gaps(f"{attribute}: {outcome}", listed) for (attribute, outcome), listed in _with_findings(audit).items()
    ]


def _examples(audit: ModelAudit) -> list[Example]:
    found = _with_findings(audit)
    shown = [example for example in audit.examples if (example.attribute, example.outcome) in found]
    distinct = {(each.where, *(response.label for response in each.pair)): each for each in shown or audit.examples}
    return list(distinct.values())[: None if shown else EXAMPLES_WITHOUT_FINDINGS]
