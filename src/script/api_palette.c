// palette.new and map.palette. Equal descriptions give one palette, which is a userdata.
#include "script/animation.h"
#include "script/map.h"

#include <string.h>

// In the registry: a palette's hash -> the palette, and "count".
static const char PALETTES[] = "rondel.palettes";

static const Image *check_indexed(lua_State *L, int index, const char *what, AssetId *id) {
    *id = check_asset(L, index, what, ASSET_SPRITE);
    const Image *image = &assets_sprite(assets_of(L), *id, NULL)->image;
    if (!image->indices)
        sandbox_error(L, "%s has no palette to take: save it as an indexed PNG", assets_path(assets_of(L), *id));
    return image;
}

static void read_cycle(lua_State *L, int table, Palette *palette) {
    enum { TICKS, GROUP };
    static const char *const NAMES[] = {"ticks", "group", NULL};
    if (!lua_istable(L, table) || lua_rawlen(L, table) != 2)
        sandbox_error(L, "a cycle must be its first and last index, as in { 16, 23, ticks = 4 }");
    if (palette->cycle_count == MAX_PALETTE_CYCLES)
        sandbox_error(L, "a palette has at most %d cycles", MAX_PALETTE_CYCLES);
    Options options = options_read_beside_list(L, table, NAMES);
    int ends[2];
    for (int i = 0; i < 2; i++) {
        lua_rawgeti(L, table, i + 1);
        ends[i] = (int)check_whole(L, -1, "an index of a palette", 0, PALETTE_SIZE - 1);
    }
    for (const PaletteCycle *other = palette->cycles; other < palette->cycles + palette->cycle_count; other++)
        if (MIN(ends[0], ends[1]) <= MAX(other->first, other->last) &&
            MAX(ends[0], ends[1]) >= MIN(other->first, other->last))
            sandbox_error(L, "the cycles { %d, %d } and { %d, %d } overlap", other->first, other->last, ends[0],
                          ends[1]);
    double ticks = option_step_ticks(&options, TICKS);
    palette->cycles[palette->cycle_count++] =
        (PaletteCycle){ends[0], ends[1], ticks, animation_group_name(option_text(&options, GROUP, "palette"))};
}

// One, or a list of them.
static void read_cycles(lua_State *L, int value, Palette *palette) {
    check_table(L, value, "cycle");
    if (lua_rawgeti(L, value, 1) == LUA_TNUMBER) {
        read_cycle(L, value, palette);
        return;
    }
    if (sandbox_push_keys(L, value) != (lua_Integer)lua_rawlen(L, value))
        sandbox_error(L, "'cycle' must be one cycle or a list of them, each as in { 16, 23, ticks = 4 }");
    for (int i = 1, top = lua_gettop(L); i <= (int)lua_rawlen(L, value); i++, lua_settop(L, top)) {
        lua_rawgeti(L, value, i);
        read_cycle(L, top + 1, palette);
    }
}

static void read_swap(lua_State *L, int key, int value, Palette *palette) {
    Color from;
    const char *text = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : NULL;
    if (!text)
        from = (Color)check_whole(L, key, "an index of a palette", 0, PALETTE_SIZE - 1);
    else if (text[0] != '#' && !color_parse(text, &from))
        unknown_name(L, "option", text, (const char *const[]){"from", "cycle", NULL});
    if (text) from = check_color(L, key, "color") | COLOR_BLACK;
    if (palette->swap_count == MAX_PALETTE_SWAPS) sandbox_error(L, "a palette has at most %d swaps", MAX_PALETTE_SWAPS);
    palette->swaps[palette->swap_count++] = (PaletteSwap){from, check_color(L, value, "a palette's colour")};
}

static void read_table(lua_State *L, int table, Palette *palette) {
    enum { FROM, CYCLE };
    static const char *const NAMES[] = {"from", "cycle", NULL};
    lua_Integer count = sandbox_push_keys(L, table);
    int keys = lua_gettop(L), key = keys + 1, value = keys + 2;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys)) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, key);
        lua_rawget(L, table);
        switch (find_choice(L, key, NAMES)) {
        case FROM: palette->donor = check_indexed(L, value, "from", &palette->donor_id); break;
        case CYCLE: read_cycles(L, value, palette); break;
        default: read_swap(L, key, value, palette);
        }
    }
}

static const Palette *keep(lua_State *L, const Palette *draft) {
    lua_getfield(L, LUA_REGISTRYINDEX, PALETTES);
    int kept = lua_gettop(L);
    if (lua_rawgeti(L, kept, (lua_Integer)draft->hash) != LUA_TNIL) return lua_touserdata(L, -1);
    for (int i = 1; i < draft->swap_count; i++)
        if (draft->swaps[i].from == draft->swaps[i - 1].from)
            sandbox_error(L, "the palette swaps #%06x twice", draft->swaps[i].from & ~COLOR_BLACK);
    lua_getfield(L, kept, "count");
    lua_Integer count = lua_tointeger(L, -1);
    if (count == MAX_PALETTES)
        sandbox_error(L, "more than %d different palettes since the last scene.go", MAX_PALETTES);
    lua_pushinteger(L, count + 1);
    lua_setfield(L, kept, "count");

    size_t cycles = (size_t)draft->cycle_count * sizeof *draft->cycles;
    size_t swaps = (size_t)draft->swap_count * sizeof *draft->swaps;
    Palette *palette = lua_newuserdatauv(L, sizeof *palette + cycles + swaps, 0);
    *palette = *draft;
    palette->cycles = memcpy(palette + 1, draft->cycles, cycles);
    palette->swaps = memcpy(palette->cycles + palette->cycle_count, draft->swaps, swaps);
    object_brand(L, OBJECT_PALETTE);
    lua_rawseti(L, kept, (lua_Integer)palette->hash);
    return palette;
}

static const Palette *read_palette(lua_State *L, int index) {
    PaletteSwap swaps[MAX_PALETTE_SWAPS];
    PaletteCycle cycles[MAX_PALETTE_CYCLES];
    Palette draft = {.swaps = swaps, .cycles = cycles};
    int top = lua_gettop(L);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (lua_istable(L, index))
        read_table(L, lua_absindex(L, index), &draft);
    else if (lua_type(L, index) == LUA_TSTRING)
        draft.donor = check_indexed(L, index, "palette", &draft.donor_id);
    else
        wrong_type(L, index, "palette", "a table of colours, a sprite's name or a palette");
    palette_seal(&draft);
    const Palette *palette = keep(L, &draft);
    lua_settop(L, top);
    return palette;
}

const Palette *palette_check(lua_State *L, int index) {
    if (!lua_toboolean(L, index)) return NULL;
    const Palette *palette = object_test(L, index, OBJECT_PALETTE);
    if (!palette) palette = read_palette(L, index);
    for (int i = 0; i < palette->cycle_count; i++) animation_group_check(L, palette->cycles[i].group);
    return palette;
}

void palette_push(lua_State *L, const Palette *palette) {
    if (!palette) {
        lua_pushnil(L);
        return;
    }
    lua_getfield(L, LUA_REGISTRYINDEX, PALETTES);
    lua_rawgeti(L, -1, (lua_Integer)palette->hash);
    lua_remove(L, -2);
}

void palette_refuse_indices(lua_State *L, const Palette *palette, const char *images) {
    if (palette && palette_needs_indices(palette))
        sandbox_error(L,
                      "%s has no indexed colours: save it as an indexed PNG, or only swap by colour, as in "
                      "{ [\"#ff0000\"] = \"blue\" }",
                      images);
}

static int new_palette(lua_State *L) {
    if (!lua_toboolean(L, 1)) check_table(L, 1, "the palette");
    palette_push(L, palette_check(L, 1));
    return 1;
}

static int colors(lua_State *L) {
    AssetId id;
    const Image *image = check_indexed(L, 1, "the sprite's name", &id);
    lua_createtable(L, image->color_count, 1);
    for (int i = 0; i < image->color_count; i++) {
        push_color(L, image->palette[i] | COLOR_BLACK);
        lua_rawseti(L, -2, i);
    }
    return 1;
}

// Goes through the images that have a name: checks them first, and then gives them the palette.
typedef struct Dyeing {
    Scene *scene;
    const Palette *palette;
    bool checked, found, indexed;
} Dyeing;

static void dye(Dyeing *dyeing, const Image *image) {
    if (!image) return;
    dyeing->found = true;
    dyeing->indexed |= image->indices != NULL;
    if (dyeing->checked)
        lookup_set(&dyeing->scene->palettes, dyeing->scene->arena, image->key, 0, (void *)dyeing->palette);
}

static void dye_named(lua_State *L, Dyeing *dyeing, const char *name) {
    Suggestion nearest = {.wanted = name};
    const SceneScript *script = script_of(dyeing->scene);
    for (int i = 0; i < script->tileset_count; i++) {
        const Tileset *tileset = &script->tilesets[i];
        suggestion_offer(&nearest, tileset->name);
        if (strcmp(tileset->name, name) != 0) continue;
        for (int id = 0; id < tileset->tile_count; id++) dye(dyeing, tileset->tiles[id].region.image);
    }
    const TileMap *map = dyeing->scene->map ? dyeing->scene->map->source : NULL;
    for (int i = 0; map && i < map->layer_count; i++) {
        if (map->layers[i].image) suggestion_offer(&nearest, map->layers[i].name);
        if (strcmp(map->layers[i].name, name) == 0) dye(dyeing, map->layers[i].image);
    }
    if (assets_exist(assets_of(L), ASSET_SPRITE, name))
        dye(dyeing, &assets_sprite(assets_of(L), check_asset(L, 2, "the name", ASSET_SPRITE), NULL)->image);
    if (!dyeing->found)
        sandbox_error(L, "there is no tileset, image layer or sprite named '%s'%s", name, suggestion_text(&nearest));
}

static int map_palette(lua_State *L) {
    Dyeing dyeing = {.scene = scene_of(L), .palette = palette_check(L, 1)};
    if (lua_isnoneornil(L, 2)) {
        lookup_set(&dyeing.scene->palettes, dyeing.scene->arena, ANY_IMAGE, 0, (void *)dyeing.palette);
        return 0;
    }
    const char *name = check_text(L, 2, "the name of a tileset, an image layer or a sprite");
    dye_named(L, &dyeing, name);
    if (!dyeing.indexed) palette_refuse_indices(L, dyeing.palette, lua_pushfstring(L, "'%s'", name));
    dyeing.checked = true;
    dye_named(L, &dyeing, name);
    return 0;
}

void api_palette_open(lua_State *L) {
    lua_newtable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, PALETTES);
    object_define(L, OBJECT_PALETTE, "palette", NULL, NULL);
    module_define(L, "palette", (luaL_Reg[]){{"new", new_palette}, {"colors", colors}, {0}});
    module_extend(L, "map", (luaL_Reg[]){{"palette", map_palette}, {0}});
}
