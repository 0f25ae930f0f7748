// The way into the search and out of it. A tree is passed as the choices that grow it, so what is
// found becomes an ordinary tree, and is saved as any choices are.
#pragma once

#include <optional>
#include <vector>

#include "grow/grower.hpp"
#include "optimal/node_search.hpp"

namespace melontree::optimal {

using Path = std::vector<PathStep>;

// A subtree in the grower's terms.
struct ChosenTree {
  Path path;
  Rows rows;
  // Absent from a leaf.
  std::optional<Choice> split{};
  std::vector<ChosenTree> children{};

  Loss loss(const RankedTable& table) const;
  int leaves() const;
  void add_choices(std::vector<Choice>& choices, const RankedTable& table) const;
};

// The greedy tree, less the splits that save no errors.
ChosenTree starting_tree(const Grown& greedy, const RankedTable& table);

// What a search found on the part at the end of a path.
ChosenTree chosen_tree(const SubtreePtr& found, const Part& part, const Path& path,
                       Context& context, const Grown& greedy);

}  // namespace melontree::optimal
