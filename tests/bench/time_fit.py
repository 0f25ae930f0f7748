"""MODE TRAINING SCORING REPEATS BUDGET_MS [TREES]: prints a `Turn` of programs.ts as JSON."""

import json
import sys
import time

import lightgbm
import pandas
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

mode, training, scoring, repeats, budget_ms, *trees = sys.argv[1:]


def read(path):
    table = pandas.read_csv(path)
    return table.iloc[:, :-1].to_numpy(dtype=float), table["y"].to_numpy()


x, y = read(training)


def learner():
    if mode == "lightgbm":
        return lightgbm.LGBMClassifier(
            n_estimators=1, learning_rate=1, max_depth=8, num_leaves=256,
            min_child_samples=1, n_jobs=1, verbose=-1,
        )
    if trees:
        return RandomForestClassifier(int(trees[0]), n_jobs=1, random_state=0)
    return (DecisionTreeRegressor if y.dtype == float else DecisionTreeClassifier)(random_state=0)


# Turning text labels into codes is part of reading, for us and so for the peers.
codes, labels = (y, None) if y.dtype == float else pandas.factorize(y)
on_clock, on_processor = [], []
while len(on_processor) < int(repeats) and sum(on_processor) < float(budget_ms):
    clock, processor = time.perf_counter(), time.process_time()
    model = learner().fit(x, codes)
    on_clock.append(1000 * (time.perf_counter() - clock))
    on_processor.append(1000 * (time.process_time() - processor))

if mode == "lightgbm":
    leaves = model.booster_.dump_model()["tree_info"][0]["num_leaves"]
elif trees:
    leaves = sum(tree.get_n_leaves() for tree in model) / len(model)
else:
    leaves = model.get_n_leaves()
x, y = read(scoring)
print(json.dumps({
    "firstMs": on_clock[0],
    "repeatedMs": min(on_processor),
    "leaves": int(leaves),
    "quality": model.score(x, y if labels is None else pandas.Index(labels).get_indexer(y)),
}))
