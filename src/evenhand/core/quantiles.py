"""Student's t, without the second that importing SciPy takes."""

from statistics import NormalDist


def t_quantile(probability: float, degrees: int) -> float:
    """By the Cornish-Fisher series (Abramowitz and Stegun, 26.7.5)."""
    z = NormalDist().inv_cdf(probability)
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / degrees**power for power, term in enumerate(terms, 1))
