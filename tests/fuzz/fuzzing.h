#pragma once

#include "io/yaml/node.h"

namespace lastseen::fuzzing {

/// Each fuzzer defines it. It may throw InputError, which is a refusal; any other exception is a fault.
void fuzz(const std::string& bytes);

/// Ends the fuzzer with a fault unless the rule holds.
void require(bool holds, std::string_view rule);

/// Gives the path of a file with these bytes, in a folder of this process's own.
std::filesystem::path scratch_file(std::string_view name, std::string_view bytes);

/// Cuts the folders off every text, so that no input can name a file outside the scratch folder.
void keep_paths_local(Node& node);

/// Reads a scenario in the scratch folder, on the sample level whatever it names. If it is valid, plays its start.
void play_scenario(Node root);

}  // namespace lastseen::fuzzing
