# mypy: ignore-errors
"""Usage: busy-writer.py SAVED_GAME. Audits a sound WAL database while others write to it."""
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time

game = json.load(open(sys.argv[1]))
with tempfile.TemporaryDirectory() as folder:
    path = folder + "/rooms.db"
    db = sqlite3.connect(path)
    db.execute("pragma journal_mode=wal")
    db.execute("create table rooms(code text primary key, state text)")
    state = json.dumps({**game, "log": "x" * 9000})
    db.executemany("insert into rooms values(?, ?)", [(f"R{n}", state) for n in range(3000)])
    db.commit()
    db.close()
    audit = subprocess.Popen(["truthsayer", "audit", path])
    time.sleep(0.15)
    while audit.poll() is None:
        state = json.dumps({**game, "log": "x" * random.randrange(9000, 30000)})
        db = sqlite3.connect(path)
        db.execute(
            "update rooms set state = ? where code = ?", (state, f"R{random.randrange(3000)}")
        )
        db.commit()
        db.close()
    print(
        "exit", audit.returncode, sqlite3.connect(path).execute("pragma integrity_check").fetchall()
    )
