#pragma once

#include "io/scenario/suite.h"

namespace lastseen {

/// The kinds of file that have a schema: the first three of FileKind.
inline constexpr auto kSchemaKindNames = std::span(kFileKindNames).first<3>();

/// A JSON Schema (draft 7) that lets an editor complete keys and mark mistakes.
std::string schema_text(FileKind kind);
/// The manual's tables of the keys of scenarios and levels, in Markdown.
std::string scenario_key_tables();

}  // namespace lastseen
