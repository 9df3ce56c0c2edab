# scale: 0.01               # for an OBJ or glTF in centimetres
# mesh_frame: blender       # for an OBJ with Z up
# ignore: ["Sky*"]          # objects or materials that block nothing
# see_through: ["*glass*"]  # those that block walking but not sight
# walk_through: ["*leaf*"]  # those that block sight but not walking
