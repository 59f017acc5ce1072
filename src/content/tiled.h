// The parts of the reader of Tiled's files, one tiled_*.c each. They know only TMX's vocabulary, into which JSON is
// translated (content/tiled_json.h). Faults stick in `status` (content/document.h).
#pragma once

#include "content/document.h"
#include "content/tilemap.h"
#include "content/world_file.h"

// The largest position, offset or size in pixels.
#define TILED_FAR 1e8

typedef struct OwnedMap {
    TileMap map;
    Hoard hoard;
    LIST(Image *) images; // those embedded in its files
} OwnedMap;

// What the reader knows of a tileset besides the Tileset.
typedef struct TilesetNotes {
    uint64_t identity;
    const char *name;    // before it was made unique
    uint32_t first;      // of its tiles among the map's
    int claimed;         // how many tiles its image had when it was saved
    int alignment;       // of tile objects: 0 for the default, or 1 to 9 from the top left, row by row
    bool keeps_aspect;   // when a tile is fitted to a box
    Properties *stated;  // by id: a tile's properties without its class's
    const char **faults; // by id: why a map cannot use that tile, or NULL
} TilesetNotes;

// A file's gids from `first_gid` on are those of a tileset.
typedef struct GidRange {
    uint32_t first_gid;
    int tileset;
} GidRange;

typedef struct Numbering {
    LIST(GidRange) ranges; // by first gid
    uint32_t *known;       // by the file's gid: the map's, or 0 until it has been looked up
    uint32_t known_count;
} Numbering;

// A rectangle of cells as a file gives it, with the map's gids.
typedef struct Patch {
    CellRect cells;
    CellRect kept; // round those of its tiles that are on the map
    uint32_t *gids;
} Patch;

typedef enum Side { SIDE_UNDER, SIDE_ACTORS, SIDE_OVER, SIDE_STATED } Side;

// A layer while it is read.
typedef struct Draft {
    MapLayer layer;
    int serial; // names it until the order is final: `group` and objects' `layer` hold these
    Side side;
    int above;      // 1, 0, or -1 when no property says
    bool has_looks; // it has tile or text objects
    LIST(Patch) patches;
} Draft;

typedef LIST(Draft) Drafts;

typedef struct ObjectId {
    int id;
    bool taken;
} ObjectId;

// The map's file that is being read: the only one, or one of a world's.
typedef struct Part {
    const Node *top;
    const char *name; // in its world, or NULL
    Lattice lattice;
    Point position; // in the world
    Cell shift;     // the same in cells
    CellRect cells; // where it may have tiles, unless it is infinite
    bool infinite;
    Numbering numbering;
    Drafts drafts;
    LIST(ObjectId) ids; // sorted, each once
    int id_base, last_id;
} Part;

// One of the project's own types.
typedef struct Class {
    const char *name;
    const Node *node; // its members are its properties
    uint32_t place;   // the first of one name wins
    Properties defaults;
    bool started, finished;
} Class;

// What an object says of itself, over what its template says.
typedef struct ObjectFields {
    const char *name, *class_name;
    Point size;
    double rotation, opacity;
    bool visible;
    const Node *shape; // the child that says what shape it is, or NULL for a rectangle or a tile
    const Node *tile;  // the object that states the gid, which counts as in that one's file; or NULL
    Properties properties;
} ObjectFields;

typedef struct Template Template;

typedef struct Tiled {
    const Files *files;
    ImageStore *images;
    const char *path;
    bool viewing; // no properties or classes are read
    Status status;
    OwnedMap *owned;
    Hoard *hoard;  // the map's
    Hoard scratch; // until the reading ends
    LIST(Document *) documents;
    size_t spent;
    LIST(const Image *) counted; // in `spent`
    LIST(Tileset) tilesets;
    LIST(TilesetNotes) notes;
    LIST(Tile) tiles;
    Drafts drafts;
    LIST(MapObject) objects;
    Template **templates; // by file
    bool knows_classes;
    LIST(Class) classes; // by name
    int class_depth;
    Part part;
    LIST(uint64_t) part_names; // hashed
} Tiled;

// tiled_files.c
// The top node, which must be called `top`; NULL after a fault. It lasts until tiled_close or the reading ends.
const Node *tiled_open(Tiled *tiled, const char *path, const char *top);
void tiled_close(const Node *top);
// Counts bytes against TILEMAP_MAX_BYTES. Whatever a small file can make large asks first.
bool tiled_afford(Tiled *tiled, const Node *node, uint64_t size);
// The stored path of the file that an attribute names; NULL after a fault.
const char *tiled_file(Tiled *tiled, const Node *node, const char *attribute);
// What an <image> names or holds. NULL if it does neither, and after a fault.
const Image *tiled_image(Tiled *tiled, const Node *node);

// tiled_data.c
// Decodes the cells in a <data> or one of its chunks into exactly `count` zeroed gids.
bool tiled_decode_cells(const Node *data, const Node *holder, uint32_t *gids, size_t count);
bool tiled_decode_base64(const Node *holder, Buffer *bytes);

// tiled_properties.c
// The class, which some versions of Tiled call the type.
const char *tiled_class(Tiled *tiled, const Node *node);
// "#rrggbb" or "#aarrggbb"; only a colour key may lack the "#". As in Tiled, what is no colour gives the fallback.
Color tiled_color(const Node *node, const char *attribute, Color fallback);
// Those that the node itself states.
Properties tiled_properties(Tiled *tiled, const Node *owner);
Properties tiled_inherit(Tiled *tiled, const Node *owner, Properties own, Properties inherited);
// `use` is "map", "layer", "object", "tile", "tileset" or "property".
Properties tiled_with_defaults(Tiled *tiled, const Node *owner, Properties own, const char *class_name,
                               const char *use);
bool tiled_ground(Ground *ground, const Properties *properties, Error *error);

// tiled_classes.c
// NULL when the nearest project has no such class for that use.
Class *tiled_find_class(Tiled *tiled, const char *name, const char *use);

// tiled_tilesets.c
// The index of an embedded or external tileset, which is added if it is new; -1 after a fault.
int tiled_tileset(Tiled *tiled, const Node *node);

// tiled_tiles.c. Adds what a <tile> says to a tile of the last tileset.
void tiled_describe_tile(Tiled *tiled, const Node *node, const Lattice *grid, int id);

// tiled_gids.c
// Adds the tilesets that a map or a template lists.
bool tiled_number(Tiled *tiled, const Node *top, Numbering *numbering);
// Turns a file's gids into the map's. Returns `count`, or the place of the one that it failed on.
size_t tiled_renumber(Tiled *tiled, const Node *node, const Numbering *numbering, uint32_t *gids, size_t count);
void tiled_free_numbering(Numbering *numbering);

// tiled_shapes.c
// An object's figure in view pixels, before it is turned about `anchor`.
typedef struct Figure {
    Point anchor;
    Box box; // from the anchor
    Point *points;
    int count;
    bool closed, is_box;
} Figure;

Figure tiled_figure(Tiled *tiled, const Lattice *lattice, const Node *object, const Node *shape, Point size);
Point tiled_turn(Point point, double degrees);

// tiled_templates.c
ObjectFields tiled_object_fields(Tiled *tiled, const Node *object);
// The map's gid for the `tile` of some fields.
uint32_t tiled_object_gid(Tiled *tiled, const Node *tile);

// tiled_objects.c
// Notes the ids of the part's objects, which properties may refer to before those are read.
void tiled_list_ids(Tiled *tiled);
// The map's id for one in the part's file, or 0 when there is no such object.
int tiled_object_id(const Tiled *tiled, int64_t id);
void tiled_objects(Tiled *tiled, const Node *layer, Draft *draft);

// tiled_cells.c
void tiled_read_cells(Tiled *tiled, const Node *layer, Draft *draft);
// Turns the patches into runs.
void tiled_pack_cells(Tiled *tiled, const Node *node, Draft *draft);
void tiled_stack_ground(Tiled *tiled);
// Grows the map to hold these cells.
bool tiled_cover(Tiled *tiled, const Node *node, CellRect cells);

// tiled_layers.c
// Reads the part's layers into its drafts.
void tiled_layers(Tiled *tiled);
double tiled_opacity(const Node *node, double fallback);

// tiled_order.c
// Moves the part's drafts among the map's. Its objects are those from `first_object` on.
void tiled_merge_layers(Tiled *tiled, uint32_t first_object);
// Gives the map its layers, numbered, and its objects.
void tiled_finish_layers(Tiled *tiled);

// tiled_map.c. Adds a map's file, at its place in a world if `in_world`.
void tiled_map(Tiled *tiled, WorldPart place, bool in_world);
