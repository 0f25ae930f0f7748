#include "optimal/sharing.hpp"

#include <algorithm>
#include <utility>

namespace melontree::optimal {

Solution share_leaves(const Question& question, const std::vector<Offers>& branches, int spare,
                      Loss leaf_loss) {
  // By branch and spare leaves: the least loss of that branch and all after it.
  std::vector least(branches.size() + 1, std::vector<Loss>(spare + 1));
  const auto best_offer = [&](std::size_t branch, int left) {
    std::pair best(kAnyLoss, 0);
    for (int taken = 0; taken <= left && taken < std::ssize(branches[branch]); ++taken) {
      best =
          std::min(best, {branches[branch][taken].loss + least[branch + 1][left - taken], taken});
    }
    return best;
  };
  for (std::size_t branch = branches.size(); branch-- > 0;) {
    for (int left = 0; left <= spare; ++left) least[branch][left] = best_offer(branch, left).first;
  }

  Solution solution{least[0][spare] + (question.branches - 1) * leaf_loss, true};
  Subtree tree{question};
  for (std::size_t branch = 0; branch < branches.size(); ++branch) {
    const int taken = best_offer(branch, spare).second;
    spare -= taken;
    solution.exact = solution.exact && branches[branch][taken].exact;
    tree.children.push_back(branches[branch][taken].tree);
  }
  solution.tree = std::make_shared<Subtree>(std::move(tree));
  return solution;
}

}  // namespace melontree::optimal
