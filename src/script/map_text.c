// Maps typed as text: a character for each cell, and a legend that says what each is.
#include "base/hash.h"
#include "script/actor.h"
#include "script/map.h"

#include <string.h>

static const char *line_end(const char *line, const char *end) {
    const char *found = memchr(line, '\n', (size_t)(end - line));
    return found ? found : end;
}

static const char *next_character(const char *at, const char *end) {
    do at++;
    while (at < end && (*at & 0xc0) == 0x80);
    return at;
}

// `blanks` are the characters that only lay the text out.
static const char *trimmed_end(const char *line, const char *end, const char *blanks) {
    while (end > line && strchr(blanks, end[-1])) end--;
    return end;
}

static const char *blanks_of(lua_State *L, int legend) {
    lua_pushliteral(L, " ");
    bool spaces_count = lua_rawget(L, legend) != LUA_TNIL;
    lua_pop(L, 1);
    return spaces_count ? "\r\t" : " \r\t";
}

TextMap map_check_text(lua_State *L, int index) {
    const char *text = check_text(L, index, "the map's text"), *end = text + lua_rawlen(L, index);
    check_table(L, index + 1, "the legend");
    const char *blanks = blanks_of(L, index + 1);
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) text += 3;
    TextMap map = {.indent = INT32_MAX};
    for (const char *line = text; line < end; line = line_end(line, end) + 1) {
        const char *last = trimmed_end(line, line_end(line, end), blanks);
        // What comes before the closing brackets of a long string is never a row.
        if (last == line || (line_end(line, end) == end && map.text && trimmed_end(line, end, " \r\t") == line))
            continue;
        map.text = map.text ? map.text : line;
        map.end = last;
        map.indent = MIN(map.indent, (int)strspn(line, blanks));
    }
    if (!map.text) sandbox_error(L, "the map's text has no rows");
    for (const char *line = map.text; line < map.end; line = line_end(line, map.end) + 1, map.height++) {
        const char *last = trimmed_end(line, line_end(line, map.end), blanks);
        int width = 0;
        for (const char *at = line + MIN(map.indent, last - line); at < last; at = next_character(at, last)) width++;
        map.width = MAX(map.width, width);
    }
    if (map.width > TILEMAP_MAX_SIDE || map.height > TILEMAP_MAX_SIDE)
        sandbox_error(L, "the map is %dx%d cells; the limit is %d a side", map.width, map.height, TILEMAP_MAX_SIDE);
    return map;
}

// Goes through every cell of the text's rectangle. Past the end of a short row, the character is a space.
typedef struct Reader {
    const TextMap *map;
    const char *blanks, *line, *last, *at;
    const char *character;
    size_t length;
    Cell cell;
} Reader;

static Reader reader_of(lua_State *L, const TextMap *map, int legend) {
    return (Reader){map, blanks_of(L, legend), .cell = {map->width - 1, -1}};
}

static bool read_on(Reader *reader) {
    const TextMap *map = reader->map;
    if (++reader->cell.x == map->width) {
        reader->cell = (Cell){0, reader->cell.y + 1};
        if (reader->cell.y == map->height) return false;
        reader->line = reader->line ? line_end(reader->line, map->end) + 1 : map->text;
        reader->last = trimmed_end(reader->line, line_end(reader->line, map->end), reader->blanks);
        reader->at = reader->line + MIN(map->indent, reader->last - reader->line);
    }
    bool inside = reader->at < reader->last;
    reader->character = inside ? reader->at : " ";
    if (inside) reader->at = next_character(reader->at, reader->last);
    reader->length = inside ? (size_t)(reader->at - reader->character) : 1;
    return true;
}

uint64_t map_text_hash(lua_State *L, const TextMap *text, int legend) {
    uint64_t hash = (uint64_t)text->width;
    for (Reader reader = reader_of(L, text, legend); read_on(&reader);)
        for (size_t i = 0; i < reader.length; i++) hash = hash_add(hash, (unsigned char)reader.character[i]);
    return hash;
}

static int push_entry(lua_State *L, const Reader *reader, int legend) {
    lua_pushlstring(L, reader->character, reader->length);
    int type = lua_rawget(L, legend), digit = *reader->character - '0';
    if (type != LUA_TNIL || reader->length != 1 || digit < 0 || digit > 9) return type;
    lua_pop(L, 1);
    return lua_rawgeti(L, legend, digit);
}

// What each character stands for, as far as that is known: its stack plus one, or 0. Others than ASCII are in a table.
typedef struct Known {
    lua_Integer ascii[128];
    int table;
} Known;

static lua_Integer known_as(lua_State *L, const Known *known, const Reader *reader) {
    if (!(*reader->character & 0x80) && reader->length == 1) return known->ascii[(unsigned char)*reader->character];
    push_entry(L, reader, known->table);
    lua_Integer value = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return value;
}

// These would pass for the maker's own properties, and leave the cell empty.
static void refuse_misplaced(lua_State *L, const Settings *settings) {
    Properties properties = {settings->items, settings->count};
    if (properties_find(&properties, "sprite") || properties_find(&properties, "control"))
        sandbox_error(L, "in a legend, 'sprite' and 'control' go inside 'actor', as in { actor = { sprite = \"hero\" } "
                         "}; a sprite that is only drawn is a 'tile'");
    if (properties_find(&properties, "top") || properties_find(&properties, "side"))
        sandbox_error(L, "'top' and 'side' are for map.define; the legend then names that tile");
}

static int build_entry(lua_State *L) {
    CellPlan plan = {0};
    if (!lua_isnil(L, 1)) map_check_contents(L, 1, &plan);
    refuse_misplaced(L, &plan.settings);
    lua_pushinteger(L, map_build_stack(map_check(L), &plan.change) + 1);
    return 1;
}

static void release_known(lua_State *L, const Known *known) {
    for (lua_pushnil(L); lua_next(L, known->table); lua_pop(L, 1))
        stacks_release(&map_check(L)->stacks, (Stack)lua_tointeger(L, -1) - 1);
}

static void learn(lua_State *L, Known *known, const Reader *reader, int legend) {
    const char *character = lua_pushlstring(L, reader->character, reader->length);
    lua_pushcfunction(L, build_entry);
    bool missing =
        push_entry(L, reader, legend) == LUA_TNIL && strcmp(character, " ") != 0 && strcmp(character, ".") != 0;
    if (missing || !sandbox_try(L, 1, 1)) {
        release_known(L, known);
        if (missing)
            sandbox_error(L, "the legend has no '%s', which is in cell %d, %d of the text", character, reader->cell.x,
                          reader->cell.y);
        lua_error(L);
    }
    if (!(*character & 0x80) && reader->length == 1) known->ascii[(unsigned char)*character] = lua_tointeger(L, -1);
    lua_rawset(L, known->table);
}

void map_stamp_text(lua_State *L, const TextMap *text, int legend, Cell corner) {
    Map *map = map_check(L);
    map_check_room(L);
    lua_newtable(L);
    Known known = {.table = lua_gettop(L)};
    // All are read before any cell is changed, so that a mistake changes nothing.
    for (Reader reader = reader_of(L, text, legend); read_on(&reader);)
        if (!known_as(L, &known, &reader)) learn(L, &known, &reader, legend);
    for (Reader reader = reader_of(L, text, legend); read_on(&reader);) {
        Stack stack = (Stack)known_as(L, &known, &reader) - 1;
        if (stack || *reader.character != ' ')
            map_put(map, (Cell){corner.x + reader.cell.x, corner.y + reader.cell.y}, stack);
    }
    release_known(L, &known);
    lua_pop(L, 1);
}

void map_spawn_text_actors(lua_State *L, const TextMap *text, int legend, Cell corner) {
    int top = lua_gettop(L);
    bool without[128] = {0};
    for (Reader reader = reader_of(L, text, legend); read_on(&reader); lua_settop(L, top)) {
        bool *plain = *reader.character & 0x80 ? &(bool){false} : &without[(unsigned char)*reader.character];
        if (*plain) continue;
        lua_pushcfunction(L, actor_spawn);
        if (push_entry(L, &reader, legend) == LUA_TTABLE) lua_pushliteral(L, "actor");
        *plain = !lua_istable(L, top + 2) || lua_rawget(L, top + 2) == LUA_TNIL;
        if (*plain) continue;
        check_table(L, -1, "actor");
        // As its `cell`, so that a remembered position or an entrance comes first.
        lua_newtable(L);
        copy_fields(L, top + 3, top + 4);
        map_push_cell(L, (Cell){corner.x + reader.cell.x, corner.y + reader.cell.y});
        lua_setfield(L, -2, "cell");
        lua_replace(L, top + 2);
        lua_settop(L, top + 2);
        lua_call(L, 1, 0);
    }
}
