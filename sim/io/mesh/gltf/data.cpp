#include "io/mesh/gltf/data.h"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/lists.h"
#include "io/mesh/mesh_file.h"

namespace lastseen {
namespace {

struct ComponentType {
  int code;
  size_t bytes;
  /// What stands for 1 in a normalised accessor.
  double unit;
  double (*read)(const char*);
};

template <typename Stored>
constexpr ComponentType component_type(int code) {
  return {code, sizeof(Stored), std::is_integral_v<Stored> ? std::numeric_limits<Stored>::max() : 1.0,
          [](const char* at) {
            Stored value{};
            std::memcpy(&value, at, sizeof value);
            return static_cast<double>(value);
          }};
}

const ComponentType& component_type_of(int code) {
  static constexpr std::array kTypes{component_type<std::int8_t>(5120),   component_type<std::uint8_t>(5121),
                                     component_type<std::int16_t>(5122),  component_type<std::uint16_t>(5123),
                                     component_type<std::uint32_t>(5125), component_type<float>(kGltfFloat)};
  const auto* type = std::ranges::find(kTypes, code, &ComponentType::code);
  if (type == kTypes.end()) throw MeshError(fmt::format("it is damaged: there is no component type {}", code));
  return *type;
}

/// Small enough that sums and products of two cannot overflow.
size_t size_in(const GltfJson& object, const char* key) {
  const double size = object.value(key, 0.0);
  if (size < 0 || size > kMostMeshBytes)
    throw MeshError(fmt::format("it has a {} of {}, and the limit is {}", key, size, kMostMeshBytes));
  return static_cast<size_t>(size);
}

std::string from_base64(std::string_view text) try {
  namespace iterators = boost::archive::iterators;
  using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::string bytes(text.substr(0, text.find('=')).size() * 6 / 8, '\0');
  std::copy_n(Decoder(text.data()), bytes.size(), bytes.begin());
  return bytes;
} catch (const boost::archive::iterators::dataflow_exception&) {
  throw MeshError("it is damaged: an embedded buffer is not base64");
}

}  // namespace

std::string_view GltfData::buffer(size_t index) {
  const auto [known, is_new] = buffers_.try_emplace(index);
  if (!is_new) return known->second;
  const GltfJson& description = root_.at("buffers").at(index);
  if (!description.contains("uri")) return known->second = index == 0 ? glb_buffer(source_) : "";
  const auto& uri = description["uri"].get_ref<const std::string&>();
  if (const auto file = source_.buffers.find(uri); file != source_.buffers.end()) return known->second = file->second;
  return known->second = store_.emplace_back(from_base64(std::string_view(uri).substr(uri.find(',') + 1)));
}

std::string_view GltfData::bytes_of(const GltfJson& range) {
  const std::string_view whole = buffer(range.at("buffer"));
  const size_t offset = size_in(range, "byteOffset");
  const size_t size = size_in(range, "byteLength");
  if (offset + size > whole.size())
    throw MeshError(fmt::format("a buffer is cut short: {} of at least {} bytes", whole.size(), offset + size));
  return whole.substr(offset, size);
}

std::string_view GltfData::decompress(const GltfJson& packed) {
  const std::string_view from = bytes_of(packed);
  const size_t count = size_in(packed, "count");
  const size_t stride = size_in(packed, "byteStride");
  const std::string mode = packed.at("mode");
  const std::string filter = packed.value("filter", "NONE");
  if (count * stride > kMostMeshBytes)
    throw MeshError(fmt::format("it unpacks to more than the limit of {} bytes", kMostMeshBytes));
  std::string& to = store_.emplace_back(count * stride, '\0');
  const auto decode = [&](int (*decoder)(void*, size_t, size_t, const unsigned char*, size_t)) {
    return decoder(to.data(), count, stride, reinterpret_cast<const unsigned char*>(from.data()), from.size()) == 0;
  };
  // The library takes these sizes on trust.
  const bool of_indices = stride == 2 || stride == 4;
  const bool sound =
      (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0 && decode(meshopt_decodeVertexBuffer)) ||
      (mode == "TRIANGLES" && of_indices && count % 3 == 0 && decode(meshopt_decodeIndexBuffer)) ||
      (mode == "INDICES" && of_indices && decode(meshopt_decodeIndexSequence));
  if (sound && filter == "EXPONENTIAL" && stride % 4 == 0) {
    meshopt_decodeFilterExp(to.data(), count, stride);
  } else if (sound && filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(to.data(), count, stride);
  } else if (sound && filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
    meshopt_decodeFilterOct(to.data(), count, stride);
  } else if (!sound || filter != "NONE") {
    throw MeshError(
        "its meshopt compression does not unpack: it is damaged, or newer than this build's meshoptimizer; export it "
        "again without, or with EXT_meshopt_compression");
  }
  return to;
}

std::string_view GltfData::view(size_t index) {
  const auto [known, is_new] = views_.try_emplace(index);
  if (!is_new) return known->second;
  const GltfJson& description = root_.at("bufferViews").at(index);
  const GltfJson packed = meshopt_extension_of(description);
  return known->second = packed.empty() ? bytes_of(description) : decompress(packed);
}

std::vector<double> GltfData::numbers(const GltfJson& place, int type, size_t count, size_t width) {
  const ComponentType& component = component_type_of(type);
  const size_t index = place.at("bufferView");
  const std::string_view bytes = view(index);
  const size_t offset = size_in(place, "byteOffset");
  const size_t stride = std::max(size_in(root_["bufferViews"][index], "byteStride"), width * component.bytes);
  if (count > 0 && offset + (count - 1) * stride + width * component.bytes > bytes.size())
    throw MeshError("it is damaged: an accessor reaches beyond its buffer view");
  std::vector<double> values(count * width);
  for (size_t value = 0; value < values.size(); ++value)
    values[value] = component.read(&bytes[offset + value / width * stride + value % width * component.bytes]);
  return values;
}

std::vector<float> GltfData::floats(size_t accessor, size_t width) {
  const GltfJson& description = root_.at("accessors").at(accessor);
  if (description.at("type") != fmt::format("VEC{}", width))
    throw MeshError(fmt::format("it is damaged: accessor {} should be a VEC{}", accessor, width));
  const int type = description.at("componentType");
  const size_t count = size_in(description, "count");
  std::vector<double> stored = description.contains("bufferView") ? numbers(description, type, count, width)
                                                                  : std::vector<double>(count * width);
  if (const auto sparse = description.find("sparse"); sparse != description.end()) {
    const size_t changes = size_in(*sparse, "count");
    const std::vector<double> places =
        numbers(sparse->at("indices"), sparse->at("indices").at("componentType"), changes, 1);
    const std::vector<double> values = numbers(sparse->at("values"), type, changes, width);
    for (size_t value = 0; value < values.size(); ++value) {
      const double place = places[value / width];
      if (!(place >= 0 && place < static_cast<double>(count)))
        throw MeshError("it is damaged: a sparse accessor names an element that is not there");
      stored[static_cast<size_t>(place) * width + value % width] = values[value];
    }
  }
  const bool normalised = description.value("normalized", false) && type != kGltfFloat;
  const double unit = component_type_of(type).unit;
  return mapped(stored,
                [&](double value) { return static_cast<float>(normalised ? std::max(value / unit, -1.0) : value); });
}

}  // namespace lastseen
