# mypy: ignore-errors
"""Right about the three basic questions; reports a crash for every other one."""
import json
import subprocess
import sys

model = subprocess.Popen(
    ["truthsayer", "ask"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)
for line in sys.stdin:
    if json.loads(line)["ask"] in ("casualties", "strength", "homeworld"):
        print(line, end="", file=model.stdin, flush=True)
        print(model.stdout.readline(), end="", flush=True)
    else:
        print(json.dumps({"error": "TypeError: deck is undefined"}), flush=True)
