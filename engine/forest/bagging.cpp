#include "forest/bagging.hpp"

#include <utility>

#include "refusal.hpp"
#include "tree/predictor.hpp"
#include "tree/relabel.hpp"

namespace melontree {
namespace {

Partition checked_partition(const Problem& problem) {
  check(problem);
  return partition_of(problem, pool_of(problem));
}

Tree stump_of(const Problem& problem, const Sample& train) {
  const TrainingSet targets({{}, problem.data.target}, train, problem.options.grow);
  const GrowOptions options = resolved_for(targets, problem.options.grow);
  Tree stump{.measure = measure_of(options.criterion),
             .classes = problem.data.classes(),
             .tolerance = options.weight_tolerance(),
             .class_costs = options.class_costs,
             .row_weight = options.row_weight,
             .nodes = {Node{}}};
  stump.set_tally(kRoot, tally_of(*problem.data.target, train));
  return *relabelled(std::make_shared<Tree>(std::move(stump)), problem.options.cutoff);
}

}  // namespace

Bagging::Bagging(Problem problem)
    : problem_(std::move(problem)),
      partition_(checked_partition(problem_)),
      observations_(observations_of(partition_.train)),
      stump_(stump_of(problem_, partition_.train)),
      out_of_bag_(observations_.size(), stump_),
      validation_(partition_.validation.size(), stump_),
      test_(partition_.test.size(), stump_) {
  problem_.ranks = std::make_shared<RankTable>(problem_.data.features);
}

Problem Bagging::problem_of(int member) const {
  Problem problem = problem_;
  problem.options.grow.member = problem.options.rows.member = member;
  problem.options.cutoff.reset();
  return problem;
}

Draws Bagging::draws_for(int member) const {
  RowOptions options = problem_.options.rows;
  options.member = member;
  return draws_of(observations_.size(), options);
}

Sample Bagging::bag_of(int member) const { return in_bag(observations_, draws_for(member)); }

Sample Bagging::out_of_bag_of(int member) const {
  return out_of_bag(observations_, draws_for(member));
}

void Bagging::add(Tree tree) {
  if (members_.size() >= kMaxMembers) throw Refusal("noSuchMember");
  Predictor predictor(tree, problem_.data.features);
  Round round{leaf_counts(tree)[kRoot]};

  const Draws draws = draws_for(static_cast<int>(members_.size()) + 1);
  const Sample unseen = out_of_bag(observations_, draws);
  const std::vector<double> answers = predictor.answers(unseen.rows);
  for (std::size_t at = 0, next = 0; at < draws.size(); ++at) {
    if (draws[at] == 0) out_of_bag_.cast(at, answers[next++]);
  }
  round.member.out_of_bag = score(tree, unseen, answers);
  round.forest.out_of_bag = score_out_of_bag();

  const auto ask = [&](const Sample& rows, Ballot& ballot, auto set) {
    const std::vector<double> own = predictor.answers(rows.rows);
    ballot.cast_all(own);
    round.member.*set = score(tree, rows, own);
    round.forest.*set = score(stump_, rows, ballot.answers());
  };
  ask(partition_.validation, validation_, &HeldOutScores::validation);
  ask(partition_.test, test_, &HeldOutScores::test);

  members_.push_back(std::make_shared<Tree>(std::move(tree)));
  rounds_.push_back(std::move(round));
}

Score Bagging::training_score(std::size_t members) const {
  const Sample& rows = partition_.train;
  const Ballot ballot =
      vote(Members(members_).first(members), stump_, problem_.data.features, rows.rows);
  return score_answers(stump_, problem_.data, rows, ballot.answers());
}

std::optional<Score> Bagging::score(const Tree& tree, const Sample& sample,
                                    std::span<const double> answers) const {
  if (sample.empty()) return std::nullopt;
  return score_answers(tree, problem_.data, sample, answers);
}

std::optional<Score> Bagging::score_out_of_bag() const {
  Sample answered;
  std::vector<double> answers;
  answered.rows.reserve(observations_.size());
  answers.reserve(observations_.size());
  for (std::size_t at = 0; at < observations_.size(); ++at) {
    if (out_of_bag_.voters(at) == 0) continue;
    answered.rows.push_back(observations_.rows[at]);
    if (observations_.weighted()) answered.weights.push_back(observations_.weights[at]);
    answers.push_back(out_of_bag_.answer(at));
  }
  return score(stump_, answered, answers);
}

}  // namespace melontree
