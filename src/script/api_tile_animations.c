// map.animate and map.animating.
#include "script/animation.h"
#include "script/map.h"

#include <math.h>
#include <string.h>

enum { FRAMES, SCROLL, ROTATE, BOB, CIRCLE, TICKS, LOOP, WRAP, GROUP, TILE, X, Y };
static const char *const NAMES[] = {"frames", "scroll", "rotate", "bob", "circle", "ticks", "loop",
                                    "wrap",   "group",  "tile",   "x",   "y",      NULL};

enum { USUAL_TICKS = 8, FARTHEST_MOTION = 256 };

typedef struct FrameList {
    const Tile *tiles[MAX_TILE_FRAMES];
    int ends[MAX_TILE_FRAMES], count;
} FrameList;

double option_step_ticks(const Options *options, int option) {
    return option_between(options, option, USUAL_TICKS, 0.01, SPRITE_MAX_ANIMATION_TICKS);
}

AnimationGroup *animation_group_check(lua_State *L, GroupName name) {
    Scene *scene = scene_of(L);
    AnimationGroup *group = animation_group_add(scene, name);
    if (!group) sandbox_error(L, "more than %d groups of animations in one scene", MAX_ANIMATION_GROUPS);
    if (strcmp(name.text, TILED_GROUP) == 0) scene->tile_animations.tiled = group;
    return group;
}

static const Tile *top_tile(lua_State *L, Cell cell) {
    STACK_EACH (walk, map_check(L), cell)
        if (walk.item.tile) return walk.item.tile;
    sandbox_error(L, "the cell %d, %d has no tile to animate", cell.x, cell.y);
    __builtin_unreachable();
}

// `name` is the index of a tile's name, or 0 for the top tile of the cell. `options` may be NULL.
static TileTarget check_target(lua_State *L, int name, const Options *options) {
    TileTarget target = {.in_cell = options && (option_given(options, X) || option_given(options, Y))};
    if (target.in_cell) target.cell = map_check_cell(L, option_index(options, X));
    if (!name && !target.in_cell)
        sandbox_error(L, "an animation in a list needs a 'tile', or the 'x' and 'y' of a cell");
    TileMatch match = name ? map_check_match(L, name, "tile") : (TileMatch){top_tile(L, target.cell), NULL};
    target.tile = match.tile;
    target.by_class = match.class_name != NULL;
    return target;
}

// A list of tiles, or how many there are in a row of the tileset.
static void read_tiles(const Options *options, const Tile *first, FrameList *frames) {
    lua_State *L = options->L;
    int list = option_index(options, FRAMES);
    if (lua_type(L, list) == LUA_TNUMBER) {
        if (!first->tileset) sandbox_error(L, "only a tile of a tileset can count its 'frames'; list them by name");
        frames->count =
            (int)check_whole(OPTION(options, FRAMES), 1, MIN(MAX_TILE_FRAMES, first->tileset->tile_count - first->id));
        for (int i = 0; i < frames->count; i++) {
            frames->tiles[i] = first + i;
            if (!first[i].region.image)
                sandbox_error(L, "the tileset '%s' has no tile %d", first->tileset->name, first->id + i);
        }
        return;
    }
    if (!lua_istable(L, list) || lua_rawlen(L, list) < 1 || lua_rawlen(L, list) > MAX_TILE_FRAMES)
        sandbox_error(L, "'frames' must be a list of 1 to %d tiles, or a count", MAX_TILE_FRAMES);
    frames->count = (int)lua_rawlen(L, list);
    for (int i = 0; i < frames->count; i++, lua_pop(L, 1)) {
        // A number is an id in the animated tile's own tileset.
        if (lua_rawgeti(L, list, i + 1) == LUA_TNUMBER && first->tileset) {
            lua_Integer id = check_whole(L, -1, "a frame's id", 0, first->tileset->tile_count - 1);
            frames->tiles[i] = &first->tileset->tiles[id];
            if (frames->tiles[i]->region.image) continue;
            lua_pop(L, 1);
            map_push_tile_name(L, frames->tiles[i]);
        }
        frames->tiles[i] = map_check_tile(L, lua_gettop(L), "a frame");
    }
}

static void read_ends(const Options *options, FrameList *frames) {
    lua_State *L = options->L;
    int ticks = option_index(options, TICKS);
    bool listed = lua_istable(L, ticks);
    if (listed && (int)lua_rawlen(L, ticks) != frames->count)
        sandbox_error(L, "'ticks' lists %d numbers for %d frames", (int)lua_rawlen(L, ticks), frames->count);
    double end = 0;
    for (int i = 0; i < frames->count; i++) {
        if (listed) lua_rawgeti(L, ticks, i + 1);
        end +=
            listed ? check_between(L, -1, "ticks", 1, SPRITE_MAX_ANIMATION_TICKS) : option_step_ticks(options, TICKS);
        if (listed) lua_pop(L, 1);
        frames->ends[i] = MAX(1, (int)(end + 0.5));
    }
}

// Ground, which has no holes, as against a thing that stands on it.
static bool is_filled(const Tile *tile) {
    Region region = tile->region;
    for (int y = region.y; region.image && y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++)
            if (!region.image->pixels[y * region.image->width + x]) return false;
    return true;
}

static TileMotion read_motion(const Options *options, const Tile *tile) {
    static const char *const WAYS[] = {"left", "right", "up", "down", NULL};
    if (!(options->given & (1 << SCROLL | 1 << ROTATE | 1 << BOB | 1 << CIRCLE))) return (TileMotion){0};
    if (lua_istable(options->L, option_index(options, TICKS)))
        sandbox_error(options->L, "a list of 'ticks' is for frames alone; a motion takes one number");
    TileMotion motion = {.ticks = option_step_ticks(options, TICKS)};
    if (option_given(options, SCROLL)) {
        int way = option_choice(options, SCROLL, WAYS);
        *(way < 2 ? &motion.scroll_x : &motion.scroll_y) = way % 2 ? 1 : -1;
    }
    motion.rotate = option_between(options, ROTATE, 0, -360, 360);
    motion.bob = option_between(options, BOB, 0, -FARTHEST_MOTION, FARTHEST_MOTION);
    motion.circle = option_between(options, CIRCLE, 0, -FARTHEST_MOTION, FARTHEST_MOTION);
    motion.wraps = option_given(options, WRAP) ? option_flag(options, WRAP, false) : is_filled(tile);
    return motion;
}

// So that it is drawn while any of it can be in view.
static void allow_for(Map *map, Tile tile, const TileMotion *motion) {
    double reach = motion->wraps ? 0 : fabs(motion->bob) + fabs(motion->circle);
    tile.offset = (Point){fabs(tile.offset.x) + reach, fabs(tile.offset.y) + reach};
    tile.shape_count = 0;
    if (map) map_allow_for(map, &tile);
}

// `name` is as for check_target.
static void read_animation(lua_State *L, int name, int value) {
    Scene *scene = scene_of(L);
    if (name && !lua_toboolean(L, value)) {
        tile_animations_remove(scene, check_target(L, name, NULL));
        return;
    }
    check_table(L, value, "a tile's animation");
    Options options = options_read(L, value, NAMES);
    if (name && option_given(&options, TILE))
        sandbox_error(L, "'tile' is for an animation in a list; this one's key names its tile");
    if (option_given(&options, TILE)) name = option_index(&options, TILE);
    TileTarget target = check_target(L, name, &options);
    FrameList frames;
    frames.count = 0;
    if (option_given(&options, FRAMES) && !lua_toboolean(L, option_index(&options, FRAMES))) {
        tile_animations_remove(scene, target);
        return;
    }
    if (option_given(&options, FRAMES)) read_tiles(&options, target.tile, &frames);
    TileMotion motion = read_motion(&options, target.tile);
    if (!frames.count && motion.ticks == 0)
        sandbox_error(L, "a tile's animation needs 'frames', 'scroll', 'rotate', 'bob' or 'circle'");
    read_ends(&options, &frames);
    bool loop = option_flag(&options, LOOP, true);
    const char *usual_group = name && lua_type(L, name) == LUA_TSTRING ? lua_tostring(L, name) : "cells";
    const AnimationGroup *group =
        animation_group_check(L, animation_group_name(option_text(&options, GROUP, usual_group)));

    TileAnimation *animation = tile_animations_start(scene, target, group, frames.count);
    animation->motion = motion;
    animation->frames.loop = loop;
    for (int i = 0; i < frames.count; i++) {
        animation->tiles[i] = frames.tiles[i];
        animation->frames.ends[i] = frames.ends[i];
        allow_for(scene->map, *frames.tiles[i], &motion);
    }
    allow_for(scene->map, *target.tile, &motion);
    if (scene->tile_animations.rules.count <= MAX_TILE_ANIMATIONS) return;
    tile_animations_remove(scene, target);
    sandbox_error(L, "more than %d tile animations in one scene", MAX_TILE_ANIMATIONS);
}

// Past the table's list, a number is the id of a tile, unless the animation itself says what it is for.
static bool is_listed(lua_State *L, int key, int value, lua_Integer length) {
    if (lua_type(L, key) != LUA_TNUMBER) return false;
    bool listed = lua_tonumber(L, key) >= 1 && lua_tonumber(L, key) <= (double)length;
    for (int option = TILE; option <= Y && lua_istable(L, value); option++, lua_pop(L, 1)) {
        lua_pushstring(L, NAMES[option]);
        listed |= lua_rawget(L, value) != LUA_TNIL;
    }
    return listed;
}

static int animate(lua_State *L) {
    check_table(L, 1, "the animations");
    lua_Integer length = 0;
    while (lua_rawgeti(L, 1, length + 1) != LUA_TNIL) length++, lua_pop(L, 1);
    lua_settop(L, 1);
    lua_Integer count = sandbox_push_keys(L, 1);
    enum { KEYS = 2, KEY, VALUE };
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, KEYS)) {
        lua_rawgeti(L, KEYS, i);
        lua_pushvalue(L, KEY);
        int type = lua_rawget(L, 1);
        if (find_choice(L, KEY, NAMES) >= 0 && type != LUA_TBOOLEAN && (type != LUA_TTABLE || lua_rawlen(L, VALUE)))
            sandbox_error(L, "map.animate takes a table of animations, as in { water = { scroll = \"down\" } }");
        read_animation(L, is_listed(L, KEY, VALUE, length) ? 0 : KEY, VALUE);
    }
    return 0;
}

static int animating(lua_State *L) {
    const char *name = check_text(L, 1, "the group's name");
    Scene *scene = scene_of(L);
    if (strcmp(name, TILED_GROUP) == 0 && !lua_isnone(L, 2)) animation_group_check(L, animation_group_name(name));
    AnimationGroup *group = animation_group_find(scene, animation_group_name(name).key);
    if (!group && strcmp(name, TILED_GROUP) != 0) {
        Suggestion nearest = {.wanted = name};
        suggestion_offer(&nearest, TILED_GROUP);
        LIST_EACH (row, scene->tile_animations.groups)
            suggestion_offer(&nearest, ((AnimationGroup *)row->value)->name.text);
        sandbox_error(L, "no animation or cycle is in the group '%s'%s", name, suggestion_text(&nearest));
    }
    if (group && !lua_isnone(L, 2)) animation_group_run(scene, group, check_flag(L, 2, "whether the group runs"));
    lua_pushboolean(L, !group || !group->stopped);
    return 1;
}

void api_tile_animations_open(lua_State *L) {
    module_extend(L, "map", (luaL_Reg[]){{"animate", animate}, {"animating", animating}, {0}});
}
