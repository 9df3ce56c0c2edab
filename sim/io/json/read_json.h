#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <stdexcept>

#include "io/json/written.h"

namespace lastseen {

/// A text is no JSON, or is nested more deeply than any that we write.
struct BrokenJson : std::runtime_error {
  BrokenJson(const char* why, size_t at) : std::runtime_error(why), offset(at) {}
  size_t offset;
};

/// Gets each object as it ends, after the keys of the lists and objects that it lies in, from the root down. The root's
/// key and those of items are empty. It tells whether the object stays in the tree.
using KeepObject = std::function<bool(std::span<const std::string> parents, const Json& object)>;

/// For files that can be gigabytes, which `Json::parse` reads several times more slowly. Throws BrokenJson.
Json read_json(std::string_view text, const KeepObject& keep = {});

/// Hands on each object of the list that a file's root has under `key`, as it is written there. The file may be larger
/// than memory. Throws InputError.
void for_each_list_item(const std::filesystem::path& path, std::string_view key,
                        const std::function<void(const WrittenJson&)>& take);

}  // namespace lastseen
