#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lastseen {

/// The same on every machine and in every release, so it may be stored. Not for secrets.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Sixteen hexadecimal digits.
std::string digest_text(std::uint64_t digest);

}  // namespace lastseen
