#include "io/mesh/gltf.h"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

namespace lastseen {
namespace {

using Gltf = nlohmann::json;

std::string_view json_chunk(std::string_view glb) {
  constexpr size_t kHeaderBytes = 20;
  if (!glb.starts_with("glTF")) throw MeshError("it does not start as a GLB file does");
  const auto word = [&](size_t at) {
    size_t value = 0;
    for (size_t byte = 4; byte-- > 0;) value = value * 256 + static_cast<unsigned char>(glb[at + byte]);
    return value;
  };
  if (glb.size() < kHeaderBytes) throw MeshError("it is cut short");
  if (glb.size() < word(8)) throw MeshError(fmt::format("it is cut short: {} of {} bytes", glb.size(), word(8)));
  return glb.substr(kHeaderBytes, word(12));
}

void check_extension(const std::string& name, bool required) {
  if (name.ends_with("_meshopt_compression") || name == "KHR_mesh_quantization") {
    // A file that only uses it also holds the plain vertices.
    if (!required && name != "KHR_mesh_quantization") return;
    throw MeshError(
        fmt::format("it is compressed with {}, which lastseen cannot read; export it again without mesh compression or "
                    "quantization, or unpack it with 'gltfpack -noq -i IN.glb -o OUT.glb'",
                    name));
  }
  if (name == "EXT_mesh_gpu_instancing") {
    throw MeshError(fmt::format(
        "it places objects with {}, which lastseen cannot read; export it again with GPU instances turned off", name));
  }
  constexpr std::array<std::string_view, 6> kHarmless{"material", "texture", "light", "technique", "audio", "draco"};
  if (required && std::ranges::none_of(kHarmless, [&](auto word) { return name.find(word) != std::string::npos; })) {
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

std::vector<GltfBuffer> inspect_gltf(const MeshSource& source) {
  try {
    Gltf root = Gltf::parse(source.extension == ".glb" ? json_chunk(source.bytes) : std::string_view(source.bytes));
    // Compression comes with quantization, and is the one that its user chose: `EXT_` sorts first.
    for (const std::string& name : root.value("extensionsRequired", std::set<std::string>()))
      check_extension(name, true);
    for (const Gltf& name : root["extensionsUsed"]) check_extension(name.get<std::string>(), false);
    std::vector<GltfBuffer> buffers;
    for (const Gltf& buffer : root["buffers"]) {
      if (!buffer.contains("uri")) continue;
      const auto& uri = buffer["uri"].get_ref<const std::string&>();
      if (!uri.starts_with("data:")) buffers.push_back({uri, without_escapes(uri)});
    }
    return buffers;
  } catch (const Gltf::parse_error& error) {
    throw MeshError(fmt::format("its JSON is damaged or cut short at byte {}", error.byte));
  } catch (const Gltf::exception&) {
    throw MeshError("its JSON is not that of a glTF file");
  }
}

}  // namespace lastseen
