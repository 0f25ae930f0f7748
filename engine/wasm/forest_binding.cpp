// Forests. `members` is how many of them, from the first, a question is about.
#include <numeric>
#include <utility>

#include "forest/packing.hpp"
#include "forest/permutation.hpp"
#include "forest/recurrence.hpp"
#include "tree/predictor.hpp"
#include "wasm/forest_handle.hpp"

namespace melontree::wasm {

namespace {

struct Votes {
  Reals values;
  std::optional<Reals> probabilities;
};

struct MemberBag {
  Sample drawn;
  Sample out_of_bag;
  std::optional<Score> score;
};

std::unique_ptr<ForestHandle> start_forest(Problem problem) {
  const auto bagging = std::make_shared<Bagging>(std::move(problem));
  return std::make_unique<ForestHandle>(
      TreeHandle{{bagging, &bagging->stump()}, bagging->problem().data.features}, bagging);
}

std::unique_ptr<ForestHandle> open_forest(const TreeHandle& stump) {
  return std::make_unique<ForestHandle>(stump);
}

int add_saved(ForestHandle& forest, const TreeHandle& member) {
  forest.saved.push_back(member.tree);
  return static_cast<int>(forest.saved.size());
}

std::unique_ptr<TreeHandle> stump_of(const ForestHandle& forest) {
  return std::make_unique<TreeHandle>(forest.stump);
}

std::unique_ptr<Fitting> start_member(const ForestHandle& forest, int member) {
  return std::make_unique<Fitting>(forest.bagging->problem_of(member));
}

Round add_fit(ForestHandle& forest, const Fit& fit) {
  forest.bagging->add(*fit.tree);
  return forest.bagging->rounds().back();
}

Round add_packed(ForestHandle& forest, const Rows& words) {
  forest.bagging->add(unpack(words));
  return forest.bagging->rounds().back();
}

Rows pack_fit(const Fit& fit) { return pack(*fit.tree); }

double member_bytes(const ForestHandle& forest, int member) {
  return bytes_of(*forest.first(member).back());
}

std::unique_ptr<TreeHandle> member_tree(const ForestHandle& forest, int member) {
  return std::make_unique<TreeHandle>(forest.first(member).back(), forest.stump.features);
}

Votes vote_on_rows(const ForestHandle& forest, int members, const Columns& columns, int rows,
                   bool probabilities) {
  Rows all(rows);
  std::iota(all.begin(), all.end(), 0);
  const Members voters = forest.first(members);
  const Ballot ballot =
      vote(voters, *forest.stump.tree, columns_like(forest.stump.features, columns, rows), all);
  Votes votes{Reals(ballot.answers()), {}};
  const int classes = voters.front()->classes;
  if (!probabilities || classes == 0) return votes;
  std::vector<double> shares;
  for (const Row row : all) {
    for (int label = 0; label < classes; ++label) shares.push_back(ballot.share(row, label));
  }
  votes.probabilities = Reals(shares);
  return votes;
}

std::vector<Prediction> each_answer(const ForestHandle& forest, int members,
                                    const Columns& columns) {
  const Features features = columns_like(forest.stump.features, columns, 1);
  std::vector<Prediction> answers;
  for (const Member& member : forest.first(members)) {
    answers.push_back(Predictor(*member, features).predict(0));
  }
  return answers;
}

Score score_on_training(const ForestHandle& forest, int members) {
  return forest.bagging->training_score(forest.first(members).size());
}

Score score_on_bag(const ForestHandle& forest, int member) {
  const Tree& tree = *forest.first(member).back();
  return score_training_rows(tree, forest.bagging->problem().data, forest.bagging->bag_of(member));
}

Stability recurrence_of(const ForestHandle& forest, int members, const Fit& fit) {
  return stability_of(*fit.tree, forest.first(members));
}

std::unique_ptr<Permutation> start_permutation(const ForestHandle& forest, int members) {
  return std::make_unique<Permutation>(forest.bagging, forest.first(members).size());
}

std::vector<PermutationImportance> permuted(const Permutation& job) { return job.result(); }

MemberBag bag_of(const Fit& fit) {
  const Sample& unseen = fit.partition.out_of_bag;
  MemberBag bag{gathered(fit.partition.train), gathered(unseen), {}};
  if (!unseen.empty()) bag.score = score_rows(*fit.tree, fit.problem.data, unseen);
  return bag;
}

}  // namespace

EMSCRIPTEN_BINDINGS(forests) {
  Record<Votes>().field("values", &Votes::values).field("probabilities", &Votes::probabilities);
  Record<Prediction>().field("value", &Prediction::value).field("leaf", &Prediction::node);
  Record<MemberBag>()
      .field("drawn", &MemberBag::drawn)
      .field("outOfBag", &MemberBag::out_of_bag)
      .field("score", &MemberBag::score);
  Record<HeldOutScores>()
      .field("outOfBag", &HeldOutScores::out_of_bag)
      .field("validation", &HeldOutScores::validation)
      .field("test", &HeldOutScores::test);
  Record<Round>()
      .field("leaves", &Round::leaves)
      .field("member", &Round::member)
      .field("forest", &Round::forest);
  Record<Spread>()
      .field("values", &Spread::values)
      .field("low", &Spread::low)
      .field("median", &Spread::median)
      .field("high", &Spread::high)
      .field("mean", &Spread::mean)
      .field("deviation", &Spread::deviation);
  Record<Rival>().field("feature", &Rival::feature).field("members", &Rival::members);
  Record<Recurrence>()
      .field("node", &Recurrence::node)
      .field("reached", &Recurrence::reached)
      .field("recurs", &Recurrence::recurs)
      .field("stops", &Recurrence::stops)
      .field("rivals", &Recurrence::rivals)
      .field("thresholds", &Recurrence::thresholds);
  Record<Stability>()
      .field("questions", &Stability::questions)
      .field("recurring", &Stability::recurring)
      .field("same", &Stability::same);
  Record<PermutationImportance>()
      .field("rise", &PermutationImportance::rise)
      .field("standardError", &PermutationImportance::standard_error);

  emscripten::class_<ForestHandle>("ForestHandle")
      .function("addSaved", guarded<add_saved>())
      .function("startMember", guarded<start_member>())
      .function("addFit", guarded<add_fit>())
      .function("addPacked", guarded<add_packed>())
      .function("memberBytes", guarded<member_bytes>())
      .function("member", guarded<member_tree>())
      .function("vote", guarded<vote_on_rows>())
      .function("answers", guarded<each_answer>())
      .function("trainingScore", guarded<score_on_training>())
      .function("bagScore", guarded<score_on_bag>())
      .function("stability", guarded<recurrence_of>())
      .function("stump", guarded<stump_of>())
      .function("startPermutation", guarded<start_permutation>());
  emscripten::class_<Permutation, emscripten::base<Job>>("Permutation")
      .function("result", guarded<permuted>());
  emscripten::function("startForest", guarded<start_forest>());
  emscripten::function("openForest", guarded<open_forest>());
  emscripten::function("packTree", guarded<pack_fit>());
  emscripten::function("bagOf", guarded<bag_of>());
  emscripten::function("spreadAmong", guarded<spread_among>());
}

}  // namespace melontree::wasm
