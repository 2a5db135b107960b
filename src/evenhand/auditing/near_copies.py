"""Finding prompts that are nearly the same, by MinHash, in memory that does not grow with their number."""

import re
import sqlite3
import zlib
from collections.abc import Collection
from itertools import pairwise

import numpy as np

HASHES, BAND = 60, 3
# The share of their words and pairs of words that near-copies have in common.
NEAR = 0.65
_MULTIPLIERS = np.random.default_rng(0).integers(2**63, size=(HASHES, 1), dtype=np.uint64) * 2 + 1


def features(text: str, with_numbers: bool = False) -> set[str]:
    words = re.findall(r"\w+", text.casefold() if with_numbers else re.sub(r"\d[\d.,:/-]*", "0", text.casefold()))
    return {*words, *map(" ".join, pairwise(words))}


class NearCopies:
    """Clusters, each of which is known by the first text that was put into it."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.execute("CREATE TABLE leaders (cluster INTEGER PRIMARY KEY, signature BLOB)")
        self._database.execute("CREATE TABLE bands (band BLOB, cluster INTEGER, PRIMARY KEY (band, cluster))")
        self.count = 0

    def cluster(self, found: Collection[str]) -> int:
        """The number of the first cluster that a text with these features is near, or else of a new one."""
        codes = np.array([zlib.crc32(each.encode()) for each in found or [""]], dtype=np.uint64)
        signature = ((codes + 1) * _MULTIPLIERS >> 32).min(1).astype(np.uint32)
        bands = [bytes([place]) + band.tobytes() for place, band in enumerate(signature.reshape(-1, BAND))]
        query = (
            "SELECT cluster, signature FROM bands JOIN leaders USING (cluster) "
            f"WHERE band IN ({', '.join('?' * len(bands))}) GROUP BY cluster ORDER BY count(*) DESC, cluster LIMIT 32"
        )
        for cluster, leader in self._database.execute(query, bands):
            if (np.frombuffer(leader, np.uint32) == signature).mean() >= NEAR:
                return int(cluster)
        self._database.execute("INSERT INTO leaders VALUES (?, ?)", (self.count, signature.tobytes()))
        self._database.executemany("INSERT INTO bands VALUES (?, ?)", [(band, self.count) for band in bands])
        self.count += 1
        return self.count - 1
