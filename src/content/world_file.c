#include "content/world_file.h"

#include "content/path.h"

#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <regex.h>
#include <string.h>
#include <strings.h>

enum { MOST_PARTS = 16384, MOST_PATTERNS = 64, LONGEST_PATTERN = 256, MOST_REPEATS = 16, FARTHEST = 100000000 };

typedef struct World {
    const Files *files;
    const char *path;
    WorldParts *parts;
    Error *error;
} World;

static double number_at(const json_t *object, const char *key, double fallback) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : value ? NAN : fallback;
}

static bool add_part(const World *world, const char *path, double x, double y) {
    if (world->parts->count == MOST_PARTS) return error_set(world->error, "a world has at most %d maps", MOST_PARTS);
    if (!(x >= -FARTHEST && x <= FARTHEST && y >= -FARTHEST && y <= FARTHEST))
        return error_set(world->error, "the place of %s must be numbers, at most %d pixels from 0, 0", path, FARTHEST);
    LIST_ADD(NULL, *world->parts) = (WorldPart){path, (int)x, (int)y};
    return true;
}

static bool add_listed(const World *world, const json_t *entry) {
    const char *name = json_string_value(json_object_get(entry, "fileName"));
    Path path;
    if (!name) return error_set(world->error, "one of its maps has no 'fileName'");
    if (!path_clean(world->path, name, &path)) return error_set(world->error, "'%.300s' lies outside the game", name);
    const char *stored = files_find(world->files, path.text);
    if (!stored) return files_explain_missing(world->files, path.text, world->error);
    return add_part(world, stored, number_at(entry, "x", 0), number_at(entry, "y", 0));
}

// A POSIX expression, and which of its groups are the Perl one's captures.
typedef struct Pattern {
    Buffer text;
    int groups, repeated_groups, captures, captured[2];
} Pattern;

// The C library writes a counted repeat out in full, so repeats of repeats could fill the memory.
static bool is_small_repeat(const char *at, const char *start) {
    char *end;
    long low = strtol(at + 1, &end, 10), high = *end == ',' ? strtol(end + 1, &end, 10) : low;
    return at > start && !strchr(")}*+?", at[-1]) && *end == '}' && MAX(low, high) <= MOST_REPEATS;
}

static bool add_escape(Pattern *pattern, char letter, bool in_set) {
    const char *set = letter == 'd' ? "0-9" : letter == 'w' ? "0-9A-Za-z_" : letter == 's' ? " " : NULL;
    if (set)
        buffer_format(&pattern->text, in_set ? "%s" : "[%s]", set);
    else if (in_set && letter == '-')
        buffer_format(&pattern->text, "[.-.]");
    else
        buffer_format(&pattern->text, !in_set && strchr(".[]{}()*+?^$|\\", letter) ? "\\%c" : "%c", letter);
    return set || (letter && !isalnum((unsigned char)letter));
}

// Tiled's expressions are Perl's. This takes the part of them that names of files need.
static bool translate(const char *perl, Pattern *pattern) {
    bool in_set = false;
    for (const char *at = perl; *at; at++) {
        if (*at == '\\') {
            if (!add_escape(pattern, *++at, in_set)) return false;
            continue;
        }
        buffer_add(&pattern->text, at, 1);
        in_set = in_set ? *at != ']' : *at == '[';
        if (in_set) continue;
        if (*at == '{' && !is_small_repeat(at, perl)) return false;
        // Lazy repeats have no match in POSIX, and each repeat of a repeat doubles the work.
        if (strchr("*+?}", *at) && at[1] && strchr("*+?", at[1])) return false;
        if (*at == ')' && at[1] == '+' && ++pattern->repeated_groups > 4) return false;
        if (*at != '(') continue;
        pattern->groups++;
        if (strncmp(at, "(?:", 3) == 0)
            at += 2;
        else if (pattern->captures++ < 2)
            pattern->captured[pattern->captures - 1] = pattern->groups;
    }
    return true;
}

static double captured_number(const char *name, regmatch_t match) {
    Path digits = {0};
    if (match.rm_so >= 0) memcpy(digits.text, name + match.rm_so, (size_t)(match.rm_eo - match.rm_so));
    return (double)strtoll(digits.text, NULL, 10);
}

static bool is_map_file(const char *name) {
    const char *extension = path_extension(name);
    return strcasecmp(extension, ".tmx") == 0 || strcasecmp(extension, ".tmj") == 0 ||
           strcasecmp(extension, ".json") == 0 || strcasecmp(extension, ".xml") == 0;
}

// Among the files in the world's own folder.
static bool add_matches(const World *world, const json_t *entry, const regex_t *regex, const int captured[2]) {
    const char *slash = strrchr(world->path, '/');
    size_t length = slash ? (size_t)(slash + 1 - world->path) : 0;
    for (int i = 0; i < files_count(world->files); i++) {
        const char *path = files_path(world->files, i);
        if (strncasecmp(path, world->path, length) != 0) continue;
        const char *name = path + length;
        regmatch_t matches[LONGEST_PATTERN];
        if (strchr(name, '/') || !is_map_file(name) || regexec(regex, name, (size_t)captured[1] + 1, matches, 0))
            continue;
        double x = captured_number(name, matches[captured[0]]) * number_at(entry, "multiplierX", 1);
        double y = captured_number(name, matches[captured[1]]) * number_at(entry, "multiplierY", 1);
        if (!add_part(world, path, x + number_at(entry, "offsetX", 0), y + number_at(entry, "offsetY", 0)))
            return false;
    }
    return true;
}

static bool add_pattern(const World *world, const json_t *entry) {
    const char *perl = json_string_value(json_object_get(entry, "regexp"));
    if (!perl) return error_set(world->error, "one of its patterns has no 'regexp'");
    Pattern pattern = {0};
    regex_t regex;
    bool compiled = strlen(perl) < LONGEST_PATTERN && translate(perl, &pattern) && pattern.captures == 2 &&
                    regcomp(&regex, pattern.text.data, REG_EXTENDED | REG_ICASE) == 0;
    buffer_free(&pattern.text);
    if (!compiled)
        return error_set(world->error,
                         "the pattern '%.100s' must capture two numbers, x and y, with no more than sets, groups, "
                         "greedy repeats, \\d, \\w and \\s",
                         perl);
    bool ok = add_matches(world, entry, &regex, pattern.captured);
    regfree(&regex);
    return ok;
}

static bool add_all(const World *world, const json_t *top) {
    const json_t *maps = json_object_get(top, "maps"), *patterns = json_object_get(top, "patterns");
    uint32_t before = world->parts->count;
    if (json_array_size(patterns) > MOST_PATTERNS)
        return error_set(world->error, "a world has at most %d patterns", MOST_PATTERNS);
    for (size_t i = 0; i < json_array_size(maps); i++)
        if (!add_listed(world, json_array_get(maps, i))) return false;
    for (size_t i = 0; i < json_array_size(patterns); i++)
        if (!add_pattern(world, json_array_get(patterns, i))) return false;
    return world->parts->count > before || error_set(world->error, "the world has no maps");
}

bool world_file_read(const Files *files, const char *path, WorldParts *parts, Error *error) {
    Buffer text = {0};
    json_error_t problem;
    bool read = files_read_text(files, path, &text, error);
    json_t *top = read ? json_loadb(text.data, text.size, 0, &problem) : NULL;
    buffer_free(&text);
    if (!read) return false;
    path = files_find(files, path);
    if (!top) return error_set(error, "%s:%d: malformed JSON: %s", path, problem.line, problem.text);
    Error cause;
    bool ok = add_all(&(World){files, path, parts, &cause}, top);
    json_decref(top);
    return ok || error_set(error, "%s: %s", path, cause.text);
}
