// What `report`, `merge` and `--resume` read back: a result, a summary.json or a study.json.

#include "fuzzing.h"
#include "io/files/input_file.h"
#include "report/document/sections.h"
#include "study/points/manifest.h"

namespace lastseen::fuzzing {
namespace {

void read_as_manifest(const std::string& text) {
  const Manifest manifest = parse_manifest(text, "study");
  if (!manifest.shard) return;
  const Manifest whole = merged_manifest(manifest, "whole");
  require(manifest_difference(manifest, whole).empty(), "a shard is of the study that merging it gives");
}

void read_as_results(const std::string& text) {
  const std::array all{parse_results(text, {})};
  const report::Document document = report::make_document(all);
  written_document(document);
  findings_json_text(document);
  document_markdown(document, "lastseen report");
}

}  // namespace

void fuzz(const std::string& bytes) {
  const std::string text = decode_text(bytes, {});
  text.find("\"vary\"") != std::string::npos ? read_as_manifest(text) : read_as_results(text);
}

}  // namespace lastseen::fuzzing
