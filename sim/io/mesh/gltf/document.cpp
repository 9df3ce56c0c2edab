#include "io/mesh/gltf/document.h"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "io/text/diagnostics.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr size_t kGlbHeaderBytes = 12;
constexpr size_t kChunkHeaderBytes = 8;

size_t word_at(std::string_view bytes, size_t at) {
  if (bytes.size() < at + 4) throw MeshError("it is cut short");
  size_t value = 0;
  for (size_t byte = 4; byte-- > 0;) value = value * 256 + static_cast<unsigned char>(bytes[at + byte]);
  return value;
}

std::string_view chunk_at(std::string_view glb, size_t at) {
  if (glb.size() < at + kChunkHeaderBytes) return {};
  return glb.substr(at + kChunkHeaderBytes, word_at(glb, at));
}

std::string_view json_chunk(std::string_view glb) {
  if (!glb.starts_with("glTF")) throw MeshError("it does not start as a GLB file does");
  if (const size_t size = word_at(glb, 8); glb.size() < size)
    throw MeshError(fmt::format("it is cut short: {} of {} bytes", glb.size(), size));
  if (word_at(glb, 4) == 1) throw MeshError("glTF 1 is too old; export as glTF 2");
  return chunk_at(glb, kGlbHeaderBytes);
}

void check_required_extension(const std::string& name) {
  if (is_one_of(name, {"KHR_node_visibility", "KHR_mesh_quantization", "EXT_mesh_gpu_instancing",
                       "EXT_meshopt_compression", "KHR_meshopt_compression"}))
    return;
  constexpr std::array<std::string_view, 8> kHarmless{"material", "texture", "light",     "technique",
                                                      "audio",    "draco",   "animation", "GODOT_single_root"};
  if (std::ranges::none_of(kHarmless, [&](auto word) { return name.find(word) != std::string::npos; })) {
    throw MeshError(fmt::format("it needs the extension {}, which lastseen cannot read; export it again without that",
                                in_quotes(name)));
  }
}

std::string without_escapes(std::string_view uri) {
  std::string path;
  for (size_t at = 0; at < uri.size(); ++at) {
    unsigned code = 0;
    const char* digits = uri.data() + at + 1;
    const bool escape =
        uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    path += escape ? static_cast<char>(code) : uri[at];
    if (escape) at += 2;
  }
  return path;
}

}  // namespace

GltfJson extension_of(const GltfJson& object, const char* name) {
  return object.value("extensions", GltfJson::object()).value(name, GltfJson::object());
}

GltfJson meshopt_extension_of(const GltfJson& object) {
  const GltfJson ratified = extension_of(object, "KHR_meshopt_compression");
  return ratified.empty() ? extension_of(object, "EXT_meshopt_compression") : ratified;
}

GltfJson gltf_json(const MeshSource& source) try {
  GltfJson root =
      GltfJson::parse(source.extension == ".glb" ? json_chunk(source.bytes) : std::string_view(source.bytes));
  for (const std::string& name : root.value("extensionsRequired", std::set<std::string>()))
    check_required_extension(name);
  if (root["buffers"].is_object()) throw MeshError("glTF 1 is too old; export as glTF 2");
  return root;
} catch (const GltfJson::parse_error& error) {
  throw MeshError(fmt::format("its JSON is damaged or cut short at byte {}", error.byte));
}

std::string_view glb_buffer(const MeshSource& source) {
  if (source.extension != ".glb") return {};
  return chunk_at(source.bytes, kGlbHeaderBytes + kChunkHeaderBytes + json_chunk(source.bytes).size());
}

std::vector<GltfBufferFile> gltf_buffer_files(const MeshSource& source) try {
  GltfJson root = gltf_json(source);
  std::vector<GltfBufferFile> files;
  for (GltfJson& buffer : root["buffers"]) {
    // A fallback holds only what the compressed buffer does, and need not be there.
    if (!buffer.contains("uri") || meshopt_extension_of(buffer)["fallback"] == true) continue;
    const auto& uri = buffer["uri"].get_ref<const std::string&>();
    if (!uri.starts_with("data:")) files.push_back({uri, without_escapes(uri)});
  }
  return files;
} catch (const GltfJson::exception&) {
  throw MeshError("its JSON is not that of a glTF file");
}

}  // namespace lastseen
