"""Runs queries in real databases: each line of JSON is answered with one. See databases.ts.

A server is started on first use, in a temporary folder, on a socket there and with no TCP port.
"""

import contextlib
import functools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback

cleanup = contextlib.ExitStack()
# The servers refuse to run as root.
AS_USER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def private_folder(owner):
    folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="melontree-"))
    if owner:
        shutil.chown(folder, **owner)
    return folder


def serve(folder, owner, initialise, start, connect):
    log = cleanup.enter_context(open(os.path.join(folder, "log"), "w+"))
    options = {"cwd": folder, "stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, **owner}
    subprocess.run(initialise, **options)
    server = cleanup.enter_context(subprocess.Popen(start, **options))
    cleanup.callback(server.terminate)
    while server.poll() is None:
        with contextlib.suppress(Exception):
            return cleanup.enter_context(connect())
        time.sleep(0.1)
    log.seek(0)
    raise RuntimeError(log.read())


def postgres():
    import psycopg

    programs, folder = os.environ["MELONTREE_POSTGRES"], private_folder(AS_USER)
    return serve(
        folder,
        AS_USER,
        [f"{programs}/initdb", "-D", "data", "-U", "test", "-E", "UTF8", "--no-locale", "-N"],
        [f"{programs}/postgres", "-D", "data", "-F", "-k", folder, "-c", "listen_addresses=", "-c", "jit=off"],
        lambda: psycopg.connect(host=folder, user="test", dbname="postgres", autocommit=True, prepare_threshold=None),
    )


def mysql_like(server, initialiser, *options):
    import pymysql

    folder = private_folder({})
    common = ["--no-defaults", f"--datadir={folder}/data", *(["--user=root"] if AS_USER else [])]
    socket = f"{folder}/socket"
    connection = serve(
        folder,
        {},
        [initialiser[0], *common, *initialiser[1:]],
        [server, *common, f"--socket={socket}", "--skip-networking", "--skip-grant-tables", *options],
        lambda: pymysql.connect(unix_socket=socket, user="root", autocommit=True),
    )
    connection.query("CREATE DATABASE trees CHARACTER SET utf8mb4")
    connection.select_db("trees")
    return connection


@functools.cache
def cursor_of(database):
    if database == "sqlite":
        import sqlite3

        return sqlite3.connect(":memory:").cursor()
    if database == "duckdb":
        import duckdb

        return duckdb.connect(config={"autoinstall_known_extensions": False})
    if database == "postgres":
        return postgres().cursor()
    if database == "mariadb":
        return mysql_like(os.environ["MELONTREE_MARIADB"], ["mariadb-install-db"]).cursor()
    server = os.environ["MELONTREE_MYSQL"]
    return mysql_like(server, [server, "--initialize-insecure"], "--mysqlx=OFF").cursor()


def query(database, before, table, rows, sql):
    """Fills a table that `before` makes, and gives the query's rows by column."""
    cursor = cursor_of(database)
    for statement in before:
        cursor.execute(statement)
    marks = ", ".join(["?" if database in ("sqlite", "duckdb") else "%s"] * len(rows[0]))
    cursor.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
    cursor.execute(sql)
    names = [column[0] for column in cursor.description]
    wanted = [name for name in names if name.endswith(("prediction", "rate", "leaf"))]
    results = cursor.fetchall()
    return {name: [row[names.index(name)] for row in results] for name in wanted}


def predictions(python, content):
    """By each loader that the export's header gives, and by the two as they come."""
    import csv

    import pandas

    module = {}
    exec(python, module)
    path = os.path.join(private_folder({}), "rows.csv")
    with open(path, "wb") as file:
        file.write(bytes(content))
    loaders = [line.split("rows = ")[1] for line in python.splitlines() if line.startswith("#   rows")]
    plain = [
        'csv.DictReader(open(path, encoding="utf-8"))',
        'pandas.read_csv(path).to_dict("records")',
        '[row for _, row in pandas.read_csv(path).convert_dtypes().iterrows()]',
    ]

    def run(loader):
        try:
            rows = eval(loader, {"csv": csv, "pandas": pandas, "path": path})
            return [module["predict"](row) for row in rows]
        except UnicodeError as error:
            return str(error)

    return {"asTold": list(map(run, loaders)), "plain": list(map(run, plain))}


with cleanup:
    for line in sys.stdin.buffer:
        task, arguments = json.loads(line)
        try:
            answer = {"value": globals()[task](**arguments)}
        except Exception:
            answer = {"error": traceback.format_exc()}
        print(json.dumps(answer, default=float), flush=True)
