"""Runs a tree's SQL and Python on rows given both as text and typed. JSON in, JSON out."""

import json
import sqlite3
import sys

job = json.load(sys.stdin.buffer)
columns = job["columns"]
module = {}
exec(compile(job["python"].encode(), "tree.py", "exec"), module)


def run_sql(rows, column_type):
    database = sqlite3.connect(":memory:")
    quoted = ", ".join('"%s" %s' % (name.replace('"', '""'), column_type) for name in columns)
    database.execute(f"CREATE TABLE data ({quoted})")
    database.executemany(f"INSERT INTO data VALUES ({', '.join('?' * len(columns))})", rows)
    database.row_factory = sqlite3.Row
    return [row["prediction"] for row in database.execute(job["sql"])]


def run_python(rows):
    return [module["predict"](dict(zip(columns, row))) for row in rows]


json.dump(
    {
        "sqlOnText": run_sql(job["text"], "TEXT"),
        "sqlOnTyped": run_sql(job["typed"], ""),
        "pythonOnText": run_python(job["text"]),
        "pythonOnTyped": run_python(job["typed"]),
    },
    sys.stdout,
)
