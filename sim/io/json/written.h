#pragma once

#include <string>

namespace lastseen {

/// One whole JSON value that is written already. It takes far less memory than its tree.
struct WrittenJson {
  std::string text = "null";
};

}  // namespace lastseen
