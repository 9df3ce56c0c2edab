#include "io/mesh/import.h"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>

#include "io/mesh/gltf/plain.h"
#include "io/text/frame.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

using FilesByName = std::map<std::string, std::string_view>;

class SourceFiles final : public Assimp::IOSystem {
 public:
  explicit SourceFiles(FilesByName files) : files_(std::move(files)) {}

  bool Exists(const char* name) const override { return files_.contains(name); }
  char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const auto file = files_.find(name);
    if (file == files_.end()) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(file->second.data()), file->second.size());
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  FilesByName files_;
};

/// Assimp drops a glTF's broken faces, and tells only its log.
class DroppedFaces {
 public:
  DroppedFaces() {
    Assimp::DefaultLogger::create("", Assimp::Logger::NORMAL, 0)->attachStream(new Listener(any), Assimp::Logger::Warn);
  }
  DroppedFaces(const DroppedFaces&) = delete;
  DroppedFaces& operator=(const DroppedFaces&) = delete;
  ~DroppedFaces() { Assimp::DefaultLogger::kill(); }

  bool any = false;

 private:
  struct Listener final : Assimp::LogStream {
    explicit Listener(bool& flag) : heard(flag) {}
    void write(const char* line) override {
      heard |= std::string_view(line).find("out-of-range indices") != std::string_view::npos;
    }
    bool& heard;
  };
};

/// `files` are those that `bytes` name. The scene lives as long as the importer.
const aiScene& read_scene(Assimp::Importer& importer, const std::string& extension, std::string_view bytes,
                          FilesByName files = {}) {
  DroppedFaces dropped_faces;
  files["mesh" + extension] = bytes;
  importer.SetIOHandler(new SourceFiles(std::move(files)));
  for (const char* unused : {AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES})
    importer.SetPropertyBool(unused, false);
  // Assimp's own triangulation can fill a doorway, so the faces come as they are.
  const aiScene* scene = importer.ReadFile("mesh" + extension, 0);
  const std::string_view why = importer.GetErrorString();
  if (why.find("old format version") != std::string_view::npos)
    throw MeshError("FBX 6 is too old; export as 7, which is FBX 2011 or later");
  if (scene == nullptr || scene->mRootNode == nullptr)
    throw MeshError(fmt::format("it is damaged or is no {} file ({})", extension, why.substr(0, 200)));
  if (dropped_faces.any) throw MeshError("a face names a vertex that is not there");
  return *scene;
}

Mesh import_obj(Assimp::Importer& importer, const MeshSource& source) {
  return flatten_scene(read_scene(importer, ".obj", source.bytes), {},
                       [](const aiNode& node) { return NodeFacts{node.mParent != nullptr ? node.mName.C_Str() : ""}; });
}

Frame exporter_named_in(std::string_view text) {
  for (const Frame frame : {Frame::Godot, Frame::Unity, Frame::Unreal, Frame::Blender}) {
    if (text.find(editor_name(frame)) != std::string_view::npos) return frame;
  }
  return Frame::Native;
}

Mesh import_fbx(Assimp::Importer& importer, MeshSource& source) {
  const Frame exporter = exporter_named_in(fbx_application(source.bytes));
  expose_fbx_properties(source.bytes);
  Mesh mesh =
      flatten_fbx(read_scene(importer, ".fbx", source.bytes), exporter != Frame::Native ? exporter : source.editor);
  mesh.exporter = exporter;
  return mesh;
}

Mesh import_gltf(Assimp::Importer& importer, const MeshSource& source) {
  const PlainGltf plain = make_plain_gltf(source);
  Mesh mesh = flatten_scene(read_scene(importer, ".gltf", plain.json, plain.buffers), {}, [&](const aiNode& node) {
    size_t index = 0;
    return read_whole(node.mName.C_Str(), index) ? plain.nodes.at(index) : NodeFacts{};
  });
  mesh.exporter = exporter_named_in(plain.generator);
  return mesh;
}

}  // namespace

Mesh import_mesh(MeshSource& source) {
  Assimp::Importer importer;
  if (source.extension == ".obj") return import_obj(importer, source);
  return source.extension == ".fbx" ? import_fbx(importer, source) : import_gltf(importer, source);
}

}  // namespace lastseen
