// The YAML layer, and every kind of file on top of it.

#include "fuzzing.h"
#include "io/files/input_file.h"
#include "io/scenario/suite.h"
#include "study/export/map.h"
#include "study/points/request.h"

namespace lastseen::fuzzing {
namespace {

void check_flow_text(const Node& root) {
  const std::string text = flow_text(root);
  Diagnostics diagnostics;
  const std::optional<Node> again = parse_yaml(text, {}, diagnostics);
  require(again && flow_text(*again) == text, "a value's flow text reads back as that value");
}

void read_as_its_kind(const Node& root) {
  const std::filesystem::path folder = scratch_file("empty", "").parent_path();
  Diagnostics diagnostics;
  switch (kind_of(root)) {
    case FileKind::Scenario:
      play_scenario(root);
      read_export_map(root, diagnostics);
      break;
    case FileKind::Preset: {
      std::vector<std::filesystem::path> files_read;
      const bool read =
          load_preset(scratch_file("preset.yaml", flow_text(root)).string(), {}, {}, diagnostics, files_read)
              .has_value();
      require(read != diagnostics.failed(), "a preset is either read or refused");
      read_export_map(root, diagnostics);
      break;
    }
    case FileKind::Level: {
      const Node name{Node::Kind::Scalar, {}, scratch_file("level.yaml", flow_text(root)).string()};
      require(LevelLoader().load(name, {}, Values(diagnostics)) || diagnostics.failed(), "a level is read or refused");
      break;
    }
    case FileKind::Study:
      for (const StudyKind kind : {StudyKind::Sweep, StudyKind::Tune}) {
        StudyRequest request{kind};
        Diagnostics own;
        read_study(root, folder, request, own);
        complete_request(request, own);
      }
      break;
  }
}

}  // namespace

void fuzz(const std::string& bytes) {
  Diagnostics diagnostics;
  std::optional<Node> root = parse_yaml(decode_text(bytes, {}), {}, diagnostics);
  require(root || diagnostics.failed(), "a text that is not YAML gets a message");
  if (root) {
    if (!diagnostics.failed()) check_flow_text(*root);
    keep_paths_local(*root);
    read_as_its_kind(*root);
  }
}

}  // namespace lastseen::fuzzing
