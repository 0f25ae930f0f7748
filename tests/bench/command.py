"""STEP TABLE: what `melontree train` does, with pandas and scikit-learn, as far as STEP.

STEP is `import`, `read` or `train`. The time of reading goes to standard error, as with --timing.
"""

import json
import sys
import time

import pandas
from sklearn.tree import DecisionTreeClassifier, export_text

step, path = sys.argv[1:]

if step != "import":
    start = time.perf_counter()
    table = pandas.read_csv(path)
    print(json.dumps({"readMs": 1000 * (time.perf_counter() - start)}), file=sys.stderr)

if step == "train":
    target = table.pop("y")
    model = DecisionTreeClassifier(random_state=0).fit(table, target)
    print(export_text(model, feature_names=list(table), max_depth=model.get_depth()))
