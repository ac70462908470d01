#include "gfx/atlas_index.h"

static const Field ENTRY_FIELDS[] = {
    FIELD_STRING("name", AtlasEntry, name),
    FIELD_INT("number", AtlasEntry, number, 0, 0x10ffff),
    FIELD_INT("x", AtlasEntry, x, 0, ATLAS_MAX_SIZE),
    FIELD_INT("y", AtlasEntry, y, 0, ATLAS_MAX_SIZE),
    FIELD_INT("width", AtlasEntry, width, 0, ATLAS_MAX_SIZE),
    FIELD_INT("height", AtlasEntry, height, 0, ATLAS_MAX_SIZE),
    FIELD_FLOAT("left", AtlasEntry, bounds.x, -ATLAS_MAX_SIZE, ATLAS_MAX_SIZE),
    FIELD_FLOAT("top", AtlasEntry, bounds.y, -ATLAS_MAX_SIZE, ATLAS_MAX_SIZE),
    FIELD_FLOAT("across", AtlasEntry, bounds.width, 0, ATLAS_MAX_SIZE),
    FIELD_FLOAT("down", AtlasEntry, bounds.height, 0, ATLAS_MAX_SIZE),
    FIELD_FLOAT("advance", AtlasEntry, advance, 0, ATLAS_MAX_SIZE),
    FIELD_FLOAT("joint_x", AtlasEntry, joint.x, -ATLAS_MAX_SIZE, ATLAS_MAX_SIZE),
    FIELD_FLOAT("joint_y", AtlasEntry, joint.y, -ATLAS_MAX_SIZE, ATLAS_MAX_SIZE),
    FIELD_INT("parent", AtlasEntry, parent, 0, ATLAS_CAPACITY),
    FIELD_FLOAT("metre", AtlasEntry, metre, 0, ATLAS_MAX_SIZE),
};
static const Record ENTRY_RECORD = RECORD(AtlasEntry, ENTRY_FIELDS);

static const Field INDEX_FIELDS[] = {
    FIELD_LIST("entries", AtlasIndex, entries, count, &ENTRY_RECORD),
};
const Record ATLAS_INDEX_RECORD = RECORD(AtlasIndex, INDEX_FIELDS);
