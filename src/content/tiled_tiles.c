#include "content/tiled.h"

enum { LONGEST_ANIMATION_MS = 24 * 60 * 60 * 1000 };

typedef struct Frame {
    int id, duration;
} Frame;

typedef LIST(Frame) Frames;

// A frame whose tile has gone is left out. That is a fault once a map uses the animation, unless the image has shrunk.
static Frames read_frames(Tiled *tiled, const Node *animation, const char **fault) {
    const TilesetNotes *notes = &tiled->notes.items[tiled->notes.count - 1];
    Frames frames = {0};
    NODE_EACH (node, animation, "frame") {
        Frame frame = {node_required_int(node, "tileid", 0, GID_TILE),
                       node_int(node, "duration", 0, 0, LONGEST_ANIMATION_MS)};
        uint32_t gid = notes->first + (uint32_t)frame.id;
        if (gid < tiled->tiles.count && tiled->tiles.items[gid].region.image) {
            LIST_ADD(NULL, frames) = frame;
            if (!frame.duration) break; // Tiled stays on it for ever
        } else if (frame.id >= notes->claimed && !*fault) {
            Error cause;
            error_set(&cause, "%s:%d: the animation shows tile %d, which does not exist", node->document->path,
                      node->line, frame.id);
            *fault = hoard_text(&tiled->scratch, cause.text);
        }
    }
    return frames;
}

// A loop is written out as many times as it takes to last a whole number of ticks, so that it never drifts.
static Animation time_frames(Tiled *tiled, const Node *node, Frames frames) {
    if (!frames.count) return (Animation){0};
    bool loop = frames.items[frames.count - 1].duration > 0;
    int64_t total = 0, elapsed = 0;
    LIST_EACH (frame, frames) total += frame->duration;
    if (total > LONGEST_ANIMATION_MS) NODE_FAIL(node, "an animation lasts at most a day");
    size_t repeats = 1;
    while (loop && total * (int64_t)repeats * TICKS_PER_SECOND % 1000) repeats++;
    size_t size = frames.count * repeats * sizeof(int);
    if (!tiled_afford(tiled, node, 2 * size)) return (Animation){0};

    Animation animation = {
        .name = "", .frames = hoard_alloc(tiled->hoard, size), .ends = hoard_alloc(tiled->hoard, size), .loop = loop};
    while (repeats-- > 0) {
        LIST_EACH (frame, frames) {
            elapsed += frame->duration;
            animation.frames[animation.count] = frame->id;
            animation.ends[animation.count++] = (int)((elapsed * TICKS_PER_SECOND + 999) / 1000) + !frame->duration;
        }
    }
    return animation;
}

static void read_shapes(Tiled *tiled, const Node *node, const Lattice *grid, Tile *tile) {
    const Node *group = node_child(node, "objectgroup");
    if (!node_child(group, "object")) return;
    // Tiled's collision editor shows the tile standing in one cell of the tileset's grid.
    Point shift = {node_number(group, "offsetx", 0, -TILED_FAR, TILED_FAR),
                   node_number(group, "offsety", 0, -TILED_FAR, TILED_FAR)};
    if (grid->orientation == ISOMETRIC) shift.y += tile->region.height - grid->tile_height;
    LIST(Outline) shapes = {0};
    NODE_EACH (object, group, "object") {
        ObjectFields fields = tiled_object_fields(tiled, object);
        Figure figure = tiled_figure(tiled, grid, object, fields.shape, fields.size);
        Point anchor = point_along(figure.anchor, shift, 1);
        for (int i = 0; i < figure.count; i++)
            figure.points[i] = point_along(anchor, tiled_turn(figure.points[i], fields.rotation), 1);
        if (figure.count) LIST_ADD(NULL, shapes) = (Outline){figure.points, figure.count, figure.closed};
    }
    tile->shapes = hoard_copy(tiled->hoard, shapes.items, shapes.count * sizeof(Outline));
    tile->shape_count = (int)shapes.count;
    LIST_FREE(NULL, shapes);
}

void tiled_describe_tile(Tiled *tiled, const Node *node, const Lattice *grid, int id) {
    const TilesetNotes *notes = &tiled->notes.items[tiled->notes.count - 1];
    Tile *tile = &tiled->tiles.items[notes->first + id];
    tile->class_name = tiled_class(tiled, node);
    notes->stated[id] = tiled_properties(tiled, node);
    tile->properties = tiled_with_defaults(tiled, node, notes->stated[id], tile->class_name, "tile");
    read_shapes(tiled, node, grid, tile);
    tile->ground = (Ground){.flags = tile->shape_count ? GROUND_SHAPED : 0};
    Error cause;
    if (!tiled_ground(&tile->ground, &tile->properties, &cause)) NODE_FAIL(node, "tile %d: %s", id, cause.text);
    Frames frames = read_frames(tiled, node_child(node, "animation"), &notes->faults[id]);
    tile->animation = time_frames(tiled, node, frames);
    LIST_FREE(NULL, frames);
}
