#pragma once

#include "io/mesh/mesh_file.h"
#include "io/mesh/source.h"

namespace lastseen {

/// May change the source's bytes. Throws MeshError. On a damaged file it may also crash or never end: `read_mesh`
/// guards against that.
Mesh import_mesh(MeshSource& source);

}  // namespace lastseen
