#include "forest/packing.hpp"

#include <cstring>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace melontree {
namespace {

// Writes, or reads: one list of a tree's fields serves both.
class Archive {
 public:
  Archive() = default;
  explicit Archive(std::span<const std::uint32_t> words) : reading_(true), unread_(words) {}

  std::vector<std::uint32_t> take() { return std::move(written_); }

  void pass(Tree& tree) {
    // A member has no cut-off of its own.
    auto& [measure, classes, tolerance, blend, fills, class_costs, row_weight, cutoff,
           before_cutoff, nodes, counts, splits, split_order, decisions] = tree;
    pass_all(measure, classes, tolerance, blend, fills, class_costs, row_weight, nodes, counts,
             splits, split_order, decisions);
  }

 private:
  void pass(Split& split) {
    auto& [test, surrogates, fallback, missing_weight] = split;
    pass_all(test, surrogates, fallback, missing_weight);
  }

  void pass(Surrogate& surrogate) {
    auto& [test, reversed, agree, adj, routed] = surrogate;
    pass_all(test, reversed, agree, adj, routed);
  }

  void pass(Test& test) {
    std::size_t kind = test.index();
    pass(kind);
    if (reading_ && kind == 1) test = CategoryTest{};
    if (reading_ && kind == 2) test = ObliqueTest{};
    if (auto* groups = std::get_if<CategoryTest>(&test)) {
      pass_all(groups->feature, groups->branches, groups->values);
    } else if (auto* oblique = std::get_if<ObliqueTest>(&test)) {
      pass_all(oblique->terms, oblique->threshold);
    } else {
      pass(std::get<ThresholdTest>(test));
    }
  }

  template <class Item>
  void pass(std::vector<Item>& items) {
    std::size_t size = items.size();
    pass(size);
    if (reading_) items = std::vector<Item>(size);
    if constexpr (std::is_trivially_copyable_v<Item>) {
      pass_bytes(items.data(), size * sizeof(Item));
    } else {
      for (Item& item : items) pass(item);
    }
  }

  template <class Value>
    requires std::is_trivially_copyable_v<Value>
  void pass(Value& value) {
    pass_bytes(&value, sizeof(Value));
  }

  template <class... Fields>
  void pass_all(Fields&... fields) {
    (pass(fields), ...);
  }

  [[gnu::noinline]] void pass_bytes(void* bytes, std::size_t size) {
    const std::size_t words = (size + sizeof(std::uint32_t) - 1) / sizeof(std::uint32_t);
    if (words == 0) return;
    if (reading_) {
      if (words > unread_.size()) throw std::length_error("a packed tree ends early");
      std::memcpy(bytes, unread_.data(), size);
      unread_ = unread_.subspan(words);
    } else {
      written_.resize(written_.size() + words);
      std::memcpy(&written_[written_.size() - words], bytes, size);
    }
  }

  bool reading_ = false;
  std::span<const std::uint32_t> unread_;
  std::vector<std::uint32_t> written_;
};

}  // namespace

std::vector<std::uint32_t> pack(Tree tree) {
  Archive archive;
  archive.pass(tree);
  return archive.take();
}

Tree unpack(std::span<const std::uint32_t> words) {
  Tree tree;
  Archive(words).pass(tree);
  return tree;
}

}  // namespace melontree
