#pragma once

#include "study/export/map.h"

// How a preset's value is written in an asset's field, and read back from it. All throw InputError.
namespace lastseen {

/// A number, a flag or a choice as `field` would hold it, in the style of what it holds now. That is the result too if
/// it means the same already.
std::string text_for(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset,
                     const AssetValue& field);
/// The same for a field that is not there yet.
std::string new_text_for(const ParameterValue& value, const FieldMapping& mapping, const AssetFile& asset);

/// In the preset's units. It may be infinite.
double number_in(const AssetValue& field, const FieldMapping& mapping, const AssetFile& asset);
/// The flags or choices of the mapping's key that would be written as the field is; at least one.
std::vector<ParameterValue> words_in(const AssetValue& field, const FieldMapping& mapping, const AssetFile& asset);

/// The items of a list of numbers, in order.
std::vector<const AssetValue*> items_of(const FieldMapping& mapping, const AssetFile& asset);

}  // namespace lastseen
