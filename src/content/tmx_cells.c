#include "content/tmx.h"

#include <SDL_endian.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

static bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

// `found` may be any number above `count` when there are too many.
static bool check_count(Element data, size_t found, size_t count) {
    if (found > count) return xml_fail(data, "the layer holds more cells than the map's %zu", count);
    return found == count || xml_fail(data, "the layer holds %zu cells, but the map has %zu", found, count);
}

static bool read_elements(Element data, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (Element tile = xml_child(data, "tile"); tile; tile = xml_next(tile, "tile"), found++)
        if (found < count) gids[found] = (uint32_t)xml_integer(tile, "gid", 0, 0, UINT32_MAX);
    return check_count(data, found, count);
}

static bool read_csv(Element data, const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (;; found++) {
        while (is_space(*text)) text++;
        if (!*text) return check_count(data, found, count);
        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) gid = gid * 10 + (uint64_t)(*text++ - '0');
        if (text == start || gid > UINT32_MAX || (*text && *text != ',' && !is_space(*text)))
            return xml_fail(data, "cell %zu of the layer is '%.*s', which is not a tile's number", found + 1,
                            (int)MIN(20, strcspn(start, ",\n")), start);
        if (found < count) gids[found] = (uint32_t)gid;
        while (is_space(*text)) text++;
        text += *text == ',';
    }
}

// In place, since the bytes are fewer than the letters.
static bool decode_base64(char *text, size_t *size) {
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0};
    for (int i = 0; LETTERS[i]; i++) values[(uint8_t)LETTERS[i]] = (uint8_t)(i + 1);
    uint32_t bits = 0;
    int held = 0;
    size_t done = 0;
    const char *letter = text;
    for (; values[(uint8_t)*letter] || is_space(*letter); letter++) {
        if (is_space(*letter)) continue;
        bits = bits << 6 | (values[(uint8_t)*letter] - 1U);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        text[done++] = (char)(bits >> held);
    }
    *size = done;
    return !letter[strspn(letter, "= \n\t\r")];
}

// These return how many bytes came out, or SIZE_MAX for damage or too many.

static size_t unpack_zlib(void *packed, size_t size, void *out, size_t room) {
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) memory_exhausted();
    size_t got = inflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : SIZE_MAX;
    inflateEnd(&stream);
    return got;
}

static size_t unpack_zstd(const void *packed, size_t size, void *out, size_t room) {
    size_t got = ZSTD_decompress(out, room, packed, size);
    return ZSTD_isError(got) ? SIZE_MAX : got;
}

static bool read_base64(Element data, char *text, uint32_t *gids, size_t count) {
    const char *compression = xml_text(data, "compression", "");
    size_t size, room = count * sizeof *gids;
    if (!decode_base64(text, &size)) return xml_fail(data, "the layer's data is not base64");
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        size = unpack_zlib(text, size, gids, room);
    else if (strcmp(compression, "zstd") == 0)
        size = unpack_zstd(text, size, gids, room);
    else if (!*compression)
        memcpy(gids, text, MIN(size, room));
    else
        return xml_fail(data, "unknown compression '%.40s'", compression);
    if (size == SIZE_MAX)
        return xml_fail(data, "the layer's %s data is damaged, or holds more than %zu cells", compression, count);
    if (!check_count(data, size > room ? count + 1 : size / sizeof *gids, count)) return false;
    for (size_t i = 0; i < count; i++) gids[i] = SDL_SwapLE32(gids[i]);
    return true;
}

bool tmx_cells(Element data, uint32_t *gids, size_t count) {
    const char *encoding = xml_text(data, "encoding", "");
    if (xml_child(data, "chunk")) return xml_fail(data, "layers in chunks, as of infinite maps, are not supported yet");
    if (!*encoding) return read_elements(data, gids, count);
    bool csv = strcmp(encoding, "csv") == 0;
    if (!csv && strcmp(encoding, "base64") != 0) return xml_fail(data, "unknown encoding '%.40s'", encoding);
    char *text = xml_content(data);
    bool ok = csv ? read_csv(data, text, gids, count) : read_base64(data, text, gids, count);
    free(text);
    return ok;
}
