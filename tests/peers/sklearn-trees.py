"""For each job of a JSON file, prints scikit-learn's tree as a line of JSON."""

import json
import sys

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from sklearn.utils.class_weight import compute_class_weight


def describe(tree, node, counts):
    result = {
        "weight": int(tree.n_node_samples[node]),
        "impurity": tree.impurity[node],
        "value": tree.value[node][0].tolist(),
    }
    if counts is not None:
        result["counts"] = counts[node].tolist()
    # Under weights, rounding can leave a pure node a trace of impurity, and it is then split.
    pure = counts is not None and np.count_nonzero(counts[node]) == 1
    if tree.children_left[node] >= 0 and not pure:
        result["feature"] = int(tree.feature[node])
        # Infinite where the split only sets the missing values apart.
        result["threshold"] = min(tree.threshold[node], sys.float_info.max)
        children = tree.children_left[node], tree.children_right[node]
        result["children"] = [describe(tree, child, counts) for child in children]
    return result


with open(sys.argv[1]) as file:
    jobs = json.load(file)

for job in jobs:
    *features, target = job["columns"]
    x = np.array([column["values"] for column in features], dtype=float).T
    y = target["values"]
    kind = DecisionTreeClassifier if target["levels"] else DecisionTreeRegressor
    options = job["options"]
    if costs := options.pop("costs", None):
        options["class_weight"] = costs if costs == "balanced" else dict(enumerate(costs))
    learner = kind(**options, random_state=0).fit(x, y)
    counts = None
    if costs:
        weights = compute_class_weight(options["class_weight"], classes=learner.classes_, y=y)
        scaled = learner.tree_.value[:, 0] * learner.tree_.weighted_n_node_samples[:, None]
        counts = np.rint(scaled / weights)
    result = {"tree": describe(learner.tree_, 0, counts), "predictions": learner.predict(x).tolist()}
    if not np.isnan(x).any():
        path = learner.cost_complexity_pruning_path(x, y)
        result["pruningPath"] = {
            "alphas": path.ccp_alphas.tolist(),
            "impurities": path.impurities.tolist(),
        }
    print(json.dumps(result))
