#pragma once

#include "command.h"

namespace lastseen::cli {

/// A command line that does the same again, for a page that will be passed on: it has no absolute path and no `--jobs`.
std::string spelled_command(const Command& command, const Arguments& arguments);

}  // namespace lastseen::cli
