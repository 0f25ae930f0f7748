"""Answers each line of JSON, [task, arguments], with one of its own. See programs.ts."""

import json
import sqlite3
import sys
import traceback
from xml.etree import ElementTree


def predictions(sql, python, columns, text, typed):
    module = {}
    exec(compile(python.encode(), "tree.py", "exec"), module)

    def run_sql(rows, column_type):
        database = sqlite3.connect(":memory:")
        quoted = ", ".join('"%s" %s' % (name.replace('"', '""'), column_type) for name in columns)
        database.execute(f"CREATE TABLE data ({quoted})")
        database.executemany(f"INSERT INTO data VALUES ({', '.join('?' * len(columns))})", rows)
        database.row_factory = sqlite3.Row
        return [row["prediction"] for row in database.execute(sql)]

    def run_python(rows):
        return [module["predict"](dict(zip(columns, row))) for row in rows]

    return {
        "sqlOnText": run_sql(text, "TEXT"),
        "sqlOnTyped": run_sql(typed, ""),
        "pythonOnText": run_python(text),
        "pythonOnTyped": run_python(typed),
    }


def xml_texts(xml, path):
    return [element.text for element in ElementTree.fromstring(xml.encode()).findall(path)]


for line in sys.stdin.buffer:
    task, arguments = json.loads(line)
    try:
        answer = {"value": globals()[task](**arguments)}
    except Exception:
        answer = {"error": traceback.format_exc()}
    print(json.dumps(answer), flush=True)
