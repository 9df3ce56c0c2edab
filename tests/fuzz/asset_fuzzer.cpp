// A game's asset. The first line is not part of it, and holds the end of its name.

#include "fuzzing.h"
#include "io/asset/vectors.h"
#include "io/text/text.h"

namespace lastseen::fuzzing {
namespace {

/// A name may well be refused, as fitting several fields.
void look_up(const AssetFile& asset, const std::string& name) {
  for (int way = 0; way < 4; ++way) {
    try {
      if (way == 0) find_value(asset, {name});
      if (way == 1) read_vectors(asset, {name.substr(0, name.find_last_of(".["))});
      if (way == 3) read_children(asset, {name.substr(0, name.find('.'))});
      if (way == 2) asset.with({asset.addition(*find_room(asset, {name}).first, "added", "1")});
    } catch (const InputError& refusal) {
      require(*refusal.what() != '\0', "a refusal says why");
    }
  }
}

}  // namespace

void fuzz(const std::string& input) {
  const std::string name = "asset." + input.substr(0, input.find('\n'));
  const std::string bytes = input.substr(input.find('\n') + 1);
  const AssetFile asset(bytes, name);
  require(asset.with({}) == bytes, "an asset with nothing replaced keeps its bytes");
  const std::vector<AssetValue>& values = asset.values();
  for (size_t index = 0; index < values.size(); index += 1 + values.size() / 4)
    look_up(asset, asset.name_of(values[index]));

  // An .ini file's lists drop and take back items by their values, and `export` checks those itself.
  if (asset.format() == AssetFormat::Ini && bytes.find_first_of("+-") != std::string::npos) return;
  const auto is_replaced = [](const AssetValue& value) { return value.start && parse_number(value.text); };
  std::vector<AssetEdit> edits;
  for (const AssetValue& value : values) {
    if (is_replaced(value)) edits.push_back({*value.start, value.text.size(), "7"});
  }
  const AssetFile edited(asset.with(edits), name);
  require(std::ranges::equal(values, edited.values(),
                             [&](const AssetValue& before, const AssetValue& after) {
                               return after.text == (is_replaced(before) ? "7" : before.text);
                             }),
          "a number that is replaced reads back, and no other value changes");
}

}  // namespace lastseen::fuzzing
