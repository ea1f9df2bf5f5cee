# mypy: ignore-errors
"""Answers one query and says 'unsupported' to the rest."""
import json
import sys

KNOWN = {"ask": "homeworld", "world": "kaitain", "normal": 4, "elite": 0}
for line in sys.stdin:
    known = json.loads(line) == KNOWN
    print(json.dumps({"side": "low", "bonus": 3} if known else {"unsupported": True}), flush=True)
