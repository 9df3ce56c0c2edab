#include "io/mesh/mesh_file.h"

#include <fmt/format.h>

#include <utility>

#include "io/files/input_file.h"
#include "io/files/packed_bytes.h"
#include "io/files/platform.h"
#include "io/mesh/gltf/document.h"
#include "io/mesh/import.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

/// How to get a mesh out of a file that is none.
std::string_view way_to_export(std::string_view extension) {
  if (extension == ".tmx" || extension == ".tmj")
    return "it is a Tiled map; export the level from your engine as .glb, or write its wall layer as a MovingAI grid "
           "map, with '@' for a wall and '.' for floor";
  if (extension == ".blend") return "it is Blender's own file; use File > Export > glTF 2.0";
  if (is_one_of(extension, {".unity", ".prefab"})) return "it is a Unity scene; export it with Unity's FBX Exporter";
  if (is_one_of(extension, {".tscn", ".scn"})) return "it is a Godot scene; use Scene > Export As > glTF 2.0 Scene";
  if (extension == ".umap") return "it is an Unreal map; use File > Export All, as FBX";
  return "its name must end in .obj, .gltf, .glb or .fbx; export the level as one of these";
}

MeshSource read_source(const fs::path& path, const SourceLocation& named_at, std::vector<fs::path>& files_read) {
  MeshSource source{lower_case(path.extension().string())};
  if (!is_one_of(source.extension, {".obj", ".gltf", ".glb", ".fbx"}))
    throw MeshError(std::string(way_to_export(source.extension)));
  source.bytes = read_bytes(files_read.emplace_back(path), named_at, kMostMeshBytes);
  if (source.bytes.empty()) throw MeshError("it is empty");
  if (source.bytes.starts_with("version https://git-lfs"))
    throw MeshError("it is only a Git LFS pointer; fetch the file with 'git lfs pull'");
  if (source.extension == ".gltf" && source.bytes.starts_with("glTF")) source.extension = ".glb";
  try {
    if (source.extension == ".obj" || source.extension == ".gltf")
      source.bytes = decode_text(std::move(source.bytes), SourceLocation::of_file(path)) + '\n';
  } catch (const InputError& error) {
    throw MeshError(error.what());
  }
  if (source.extension.starts_with(".gl")) {
    for (const GltfBufferFile& buffer : gltf_buffer_files(source)) {
      const fs::path& file = files_read.emplace_back(resolve_path(path.parent_path(), buffer.path));
      if (std::error_code error; !fs::is_regular_file(file, error))
        throw MeshError(fmt::format("its vertices are in {}, which is missing", in_quotes(file.generic_string())));
      source.buffers[buffer.uri] = read_bytes(file, named_at, kMostMeshBytes);
    }
  }
  return source;
}

std::string pack_source(MeshSource source) {
  std::string bytes;
  packed::add(bytes, source.extension);
  packed::add(bytes, std::exchange(source.bytes, {}));
  packed::add(bytes, source.editor);
  for (auto& [uri, buffer] : source.buffers) {
    packed::add(bytes, uri);
    packed::add(bytes, std::exchange(buffer, {}));
  }
  return bytes;
}

MeshSource unpack_source(std::string_view bytes) {
  MeshSource source{packed::take<std::string>(bytes), packed::take<std::string>(bytes), packed::take<Frame>(bytes)};
  while (!bytes.empty()) {
    std::string& buffer = source.buffers[packed::take<std::string>(bytes)];
    buffer = packed::take<std::string>(bytes);
  }
  return source;
}

/// The reason for a refusal, which is empty if a mesh follows.
std::string import_packed(std::string& packed_source) {
  MeshSource source = unpack_source(std::exchange(packed_source, {}));
  std::string answer;
  try {
    const Mesh mesh = import_mesh(source);
    packed::add(answer, std::string());
    packed::add(answer, mesh);
  } catch (const MeshError& error) {
    packed::add(answer, std::string(error.what()));
  }
  return answer;
}

/// Assimp trusts its input, so it works in a process of its own, with far more time and memory than a sound file needs.
Mesh import_isolated(MeshSource source) {
  std::string input = pack_source(std::move(source));
  const platform::Allowance allowance{10 + (input.size() >> 18U), (size_t{3} << 30U) + 100 * input.size()};
  const std::optional<std::string> answer = platform::run_isolated(import_packed, std::move(input), allowance);
  if (!answer) throw MeshError("it is damaged: the importer crashed or ran out of time or memory; export it again");

  std::string_view bytes = *answer;
  if (const auto refusal = packed::take<std::string>(bytes); !refusal.empty()) throw MeshError(refusal);
  return packed::take<Mesh>(bytes);
}

}  // namespace

void import_if_isolated(std::span<const std::string> arguments) {
  platform::work_if_isolated(arguments, import_packed);
}

Mesh read_mesh(const fs::path& path, Frame editor, const SourceLocation& named_at, std::vector<fs::path>& files_read) {
  try {
    MeshSource source = read_source(path, named_at, files_read);
    source.editor = editor;
    // The other formats can hold markers alone.
    const bool needs_faces = source.extension == ".obj";
    Mesh mesh = import_isolated(std::move(source));
    if (mesh.triangles.empty() && (needs_faces || mesh.nodes.empty())) throw MeshError("it has no triangles");
    return mesh;
  } catch (const MeshError& error) {
    throw InputError(named_at, "cannot read the mesh {}: {}", in_quotes(path.generic_string()), error.what());
  }
}

}  // namespace lastseen
