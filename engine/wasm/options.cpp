// Makes `Options` a plain JavaScript object, whose generated type the core must then satisfy.
#include "options.hpp"

#include <emscripten/bind.h>

#include <type_traits>

#include "wasm/values.hpp"

namespace melontree::wasm {
namespace {

template <class Struct>
class Fields {
 public:
  explicit Fields(const char* name) : object_(name) {}

  // An enum crosses as its enumerator's index, and a vector as an array.
  template <auto kMember>
  Fields& add(const char* name) {
    using Value = std::remove_cvref_t<decltype(Struct{}.*kMember)>;
    if constexpr (std::is_enum_v<Value>) {
      object_.field(
          name, +[](const Struct& owner) { return static_cast<int>(owner.*kMember); },
          +[](Struct& owner, int index) { owner.*kMember = static_cast<Value>(index); });
    } else if constexpr (requires(Value value) { value.data(); }) {
      object_.field(
          name, +[](const Struct& owner) { return typed_array(owner.*kMember); },
          +[](Struct& owner, val array) {  // NOLINT(performance-unnecessary-value-param)
            owner.*kMember = to_vector<typename Value::value_type>(array);
          });
    } else {
      object_.field(name, kMember);
    }
    return *this;
  }

 private:
  emscripten::value_object<Struct> object_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(options) {
  emscripten::register_optional<double>();

  Fields<GrowOptions>("GrowOptions")
      .add<&GrowOptions::criterion>("criterion")
      .add<&GrowOptions::branching>("branching")
      .add<&GrowOptions::empty_branches_up_to>("emptyBranchesUpTo")
      .add<&GrowOptions::gain_filter>("gainFilter")
      .add<&GrowOptions::missing>("missing")
      .add<&GrowOptions::prefer>("prefer")
      .add<&GrowOptions::oblique>("oblique")
      .add<&GrowOptions::by_hand>("byHand")
      .add<&GrowOptions::max_depth>("maxDepth")
      .add<&GrowOptions::max_leaves>("maxLeaves")
      .add<&GrowOptions::min_split>("minSplit")
      .add<&GrowOptions::min_leaf>("minLeaf")
      .add<&GrowOptions::min_gain>("minGain")
      .add<&GrowOptions::split_on_zero_gain>("splitOnZeroGain")
      .add<&GrowOptions::threshold_at>("thresholdAt")
      .add<&GrowOptions::strict_thresholds>("strictThresholds")
      .add<&GrowOptions::threshold_charge>("thresholdCharge")
      .add<&GrowOptions::scaled_min_leaf>("scaledMinLeaf")
      .add<&GrowOptions::min_gap>("minGap")
      .add<&GrowOptions::tolerance>("tolerance")
      .add<&GrowOptions::filter_slack>("filterSlack")
      .add<&GrowOptions::average_many_valued>("averageManyValued")
      .add<&GrowOptions::values_from_table>("valuesFromTable")
      .add<&GrowOptions::fractional_stops>("fractionalStops")
      .add<&GrowOptions::surrogates_for_all>("surrogatesForAll")
      .add<&GrowOptions::max_surrogates>("maxSurrogates")
      .add<&GrowOptions::perfect_surrogates>("perfectSurrogates")
      .add<&GrowOptions::unrouted>("unrouted")
      .add<&GrowOptions::exhaustive_up_to>("exhaustiveUpTo")
      .add<&GrowOptions::seed>("seed");

  Fields<PruneOptions>("PruneOptions")
      .add<&PruneOptions::method>("method")
      .add<&PruneOptions::collapse>("collapse")
      .add<&PruneOptions::smaller_on_equal>("smallerOnEqual")
      .add<&PruneOptions::confidence>("confidence")
      .add<&PruneOptions::raising>("raising")
      .add<&PruneOptions::slack>("slack")
      .add<&PruneOptions::alpha>("alpha")
      .add<&PruneOptions::cp>("cp")
      .add<&PruneOptions::cost>("cost");

  Fields<RowOptions>("RowOptions")
      .add<&RowOptions::validation>("validation")
      .add<&RowOptions::test>("test")
      .add<&RowOptions::validation_rows>("validationRows")
      .add<&RowOptions::test_rows>("testRows")
      .add<&RowOptions::folds>("folds")
      .add<&RowOptions::seed>("seed");

  Fields<Options>("Options")
      .add<&Options::grow>("grow")
      .add<&Options::prune>("prune")
      .add<&Options::rows>("rows");
}

}  // namespace melontree::wasm
