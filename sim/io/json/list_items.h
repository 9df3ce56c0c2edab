#pragma once

#include <filesystem>
#include <functional>

#include "io/json/written.h"

namespace lastseen {

/// Hands on each object of the list that a file's root has under `key`, as it is written there. The file may be larger
/// than memory. Throws InputError.
void for_each_list_item(const std::filesystem::path& path, std::string_view key,
                        const std::function<void(const WrittenJson&)>& take);

}  // namespace lastseen
