#include "content/tiled.h"

#include <SDL_endian.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

static bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

// `found` may be any number above `count` when there are too many.
static bool check_count(const Node *holder, size_t found, size_t count) {
    if (found > count) return NODE_FAIL(holder, "the data holds more cells than the %zu of its size", count);
    return found == count || NODE_FAIL(holder, "the data holds %zu cells, but its size is %zu", found, count);
}

static bool read_elements(const Node *holder, uint32_t *gids, size_t count) {
    size_t found = 0;
    NODE_EACH (tile, holder, "tile") {
        if (found == count) return check_count(holder, found + 1, count);
        gids[found++] = (uint32_t)node_integer(tile, "gid", 0, 0, UINT32_MAX);
    }
    return !holder->document->status->failed;
}

static bool read_csv(const Node *holder, uint32_t *gids, size_t count) {
    const char *text = holder->text;
    for (size_t found = 0;; found++) {
        while (is_space(*text)) text++;
        if (!*text || found == count) return check_count(holder, found + (*text != 0), count);
        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) gid = gid * 10 + (uint64_t)(*text++ - '0');
        if (text == start || gid > UINT32_MAX || (*text != ',' && *text && !is_space(*text)))
            return NODE_FAIL(holder, "cell %zu of the data is '%.*s', which is not a tile's number", found + 1,
                             (int)MIN(20, strcspn(start, ",\n")), start);
        gids[found] = (uint32_t)gid;
        while (is_space(*text)) text++;
        text += *text == ',';
    }
}

bool tiled_decode_base64(const Node *holder, Buffer *bytes) {
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    enum { NO_LETTER = 64 };
    uint8_t values[256];
    memset(values, NO_LETTER, sizeof values);
    for (int i = 0; LETTERS[i]; i++) values[(uint8_t)LETTERS[i]] = (uint8_t)i;
    size_t length = strlen(holder->text);
    const uint8_t *at = (const uint8_t *)holder->text, *end = at + length;
    char *out = buffer_extend(bytes, length / 4 * 3 + 3);
    uint32_t bits = 0;
    for (int held = 0;; at++) {
        for (; !held && end - at >= 4; at += 4, out += 3) {
            uint32_t a = values[at[0]], b = values[at[1]], c = values[at[2]], d = values[at[3]];
            if ((a | b | c | d) & NO_LETTER) break;
            out[0] = (char)(a << 2 | b >> 4), out[1] = (char)(b << 4 | c >> 2), out[2] = (char)(c << 6 | d);
        }
        if (is_space((char)*at)) continue;
        if (values[*at] == NO_LETTER) break;
        bits = bits << 6 | values[*at];
        held += 6;
        if (held < 8) continue;
        held -= 8;
        *out++ = (char)(bits >> held);
    }
    bytes->size = (size_t)(out - bytes->data);
    return !at[strspn((const char *)at, "= \n\t\r")] || NODE_FAIL(holder, "the data is not base64");
}

// These return how many bytes came out, or SIZE_MAX for damage or too many.

static size_t unpack_zlib(const Buffer *packed, void *out, size_t room) {
    z_stream stream = {
        .next_in = (Bytef *)packed->data, .avail_in = (uInt)packed->size, .next_out = out, .avail_out = (uInt)room};
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) memory_exhausted();
    size_t got = inflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : SIZE_MAX;
    inflateEnd(&stream);
    return got;
}

static size_t unpack_zstd(const Buffer *packed, void *out, size_t room) {
    size_t got = ZSTD_decompress(out, room, packed->data, packed->size);
    return ZSTD_isError(got) ? SIZE_MAX : got;
}

static bool unpack(const Node *data, const Node *holder, const Buffer *bytes, uint32_t *gids, size_t count) {
    enum { ZLIB, GZIP, ZSTD, NONE };
    static const char *const NAMES[] = {"zlib", "gzip", "zstd", "none", NULL};
    int compression = node_choice(data, "compression", NONE, NAMES);
    size_t size = bytes->size, room = count * sizeof *gids;
    if (compression == NONE)
        memcpy(gids, bytes->data, MIN(size, room));
    else
        size = compression == ZSTD ? unpack_zstd(bytes, gids, room) : unpack_zlib(bytes, gids, room);
    if (size == SIZE_MAX)
        return NODE_FAIL(holder, "the %s data is damaged, or holds more than %zu cells", NAMES[compression], count);
    for (size_t i = 0; SDL_BYTEORDER == SDL_BIG_ENDIAN && i < count; i++) gids[i] = SDL_SwapLE32(gids[i]);
    return check_count(holder, size > room ? count + 1 : size / sizeof *gids, count);
}

bool tiled_decode_cells(const Node *data, const Node *holder, uint32_t *gids, size_t count) {
    enum { CSV, BASE64, ELEMENTS };
    int encoding = node_choice(data, "encoding", ELEMENTS, (const char *const[]){"csv", "base64", NULL});
    if (encoding == ELEMENTS) return read_elements(holder, gids, count);
    if (encoding == CSV) return read_csv(holder, gids, count);
    Buffer bytes = {0};
    bool ok = tiled_decode_base64(holder, &bytes) && unpack(data, holder, &bytes, gids, count);
    buffer_free(&bytes);
    return ok && !data->document->status->failed;
}
