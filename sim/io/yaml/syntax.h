#pragma once

#include "io/text/diagnostics.h"

// What yaml-cpp needs before it reads a text, and what its complaints mean.
namespace lastseen {

struct YamlLimits {
  size_t values = 0;
  size_t depth = 0;

  InputError too_many(const SourceLocation& place) const;
  InputError too_deep(const SourceLocation& place) const;
};

/// The parser holds all that is between brackets in memory before it tells of any of it, so what is far beyond the
/// limits must be refused from the text. Throws InputError.
void refuse_runaway_brackets(std::string_view text, const SourceLocation& source, YamlLimits limits);

/// The parser takes a file's last line end for the end of a quote that was left open. This text's end is no such thing.
std::string with_guarded_end(std::string_view text);

/// The parser's complaint about `text` at `place`, as the likely cause.
InputError explain_syntax_error(std::string_view text, const SourceLocation& place, std::string_view complaint);

}  // namespace lastseen
