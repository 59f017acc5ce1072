#include "content/json_text.h"

#include <string.h>

#define SPACES " \t\n\r"
#define BULK_KEY "@bulk"

enum { SHORTEST_BULK_STRING = 256, MOST_VALUES = 4 * DOCUMENT_MAX_NODES };

// From an opening quote to just past the closing one, or to the end of the text.
static char *skip_string(char *at) {
    for (at++; *(at += strcspn(at, "\"\\")) == '\\' && at[1];) at += 2;
    return at + (*at != 0);
}

// What follows the colon if the string from `start` to `end` is that key; otherwise NULL.
static char *value_of_key(const char *start, char *end, const char *key) {
    size_t length = strlen(key);
    if ((size_t)(end - start) != length + 2 || memcmp(start + 1, key, length) != 0) return NULL;
    end += strspn(end, SPACES);
    return *end == ':' ? end + 1 + strspn(end + 1, SPACES) : NULL;
}

int json_text_first_key(const Buffer *text, const char *const *keys) {
    int depth = 0;
    for (char *at = text->data; *(at += strcspn(at, "\"{}[]"));) {
        if (*at != '"') {
            depth += *at == '{' || *at == '[' ? 1 : -1;
            if (depth == 0) return -1;
            at++;
            continue;
        }
        char *start = at;
        at = skip_string(at);
        for (int i = 0; depth == 1 && keys[i]; i++)
            if (value_of_key(start, at, keys[i])) return i;
    }
    return -2;
}

// Ends the bulk that starts at `value` with a zero byte, and returns the place after it; NULL if it is not bulk.
static char *cut_bulk(char *value) {
    static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    if (*value != '[' && *value != '"') return NULL;
    char *start = value + 1, *end = start + strspn(start, *value == '[' ? "0123456789," SPACES : BASE64);
    char *escape = end;
    while (*value == '"' && end[0] == '\\' && end[1] == '/') end += 2 + strspn(end + 2, BASE64);
    if (*value == '[' ? *end != ']' || end == start : *end != '"' || end - start < SHORTEST_BULK_STRING) return NULL;
    char *to = escape;
    for (const char *from = escape; from < end; from++) {
        *to = *from;
        to += *from != '\\';
    }
    *to = 0;
    return end + 1;
}

typedef struct Rewrite {
    Buffer out;
    char *copied; // the text before this is in `out`, or was bulk
    int line;
} Rewrite;

static void copy_to(Rewrite *rewrite, char *end) {
    buffer_add(&rewrite->out, rewrite->copied, (size_t)(end - rewrite->copied));
    rewrite->copied = end;
}

static int count_lines(const char *from, const char *to) {
    int count = 0;
    for (; (from = memchr(from, '\n', (size_t)(to - from))); from++) count++;
    return count;
}

// Returns the place after the string, or after its value if that is bulk.
static char *pass_string(Rewrite *rewrite, const Buffer *text, char *start) {
    char *end = skip_string(start), *value = value_of_key(start, end, "data");
    char *after = value ? cut_bulk(value) : NULL;
    if (!after) return end;
    copy_to(rewrite, value);
    buffer_format(&rewrite->out, "{\"" BULK_KEY "\":%td}", value + 1 - text->data);
    size_t lines = (size_t)count_lines(value, after);
    memset(buffer_extend(&rewrite->out, lines), '\n', lines);
    rewrite->line += count_lines(end, value) + (int)lines;
    return rewrite->copied = after;
}

static bool rewrite_text(const Document *document, Buffer *text, Rewrite *rewrite) {
    int depth = 0, values = 0;
    for (char *at = text->data; *at;) {
        if (*at == '"') {
            at = pass_string(rewrite, text, at);
            continue;
        }
        char letter = *at++;
        rewrite->line += letter == '\n';
        values += letter == ',' || letter == '{' || letter == '[';
        depth += (letter == '{' || letter == '[') - (letter == '}' || letter == ']');
        if (depth > DOCUMENT_MAX_DEPTH) return document_fail(document, rewrite->line, "the JSON is nested too deeply");
        if (values > MOST_VALUES)
            return document_fail(document, rewrite->line, "the file has more than %d values besides cells",
                                 MOST_VALUES);
        if (letter != '{' || at[strspn(at, SPACES)] != '"') continue;
        copy_to(rewrite, at);
        buffer_format(&rewrite->out, "\"" JSON_LINE_KEY "\":%d,", rewrite->line);
    }
    copy_to(rewrite, text->data + text->size);
    return true;
}

json_t *json_text_parse(const Document *document, Buffer *text) {
    Rewrite rewrite = {.copied = text->data, .line = 1};
    json_t *top = NULL;
    json_error_t problem;
    if (rewrite_text(document, text, &rewrite) && !(top = json_loadb(rewrite.out.data, rewrite.out.size, 0, &problem)))
        document_fail(document, problem.line, "malformed JSON: %s", problem.text);
    buffer_free(&rewrite.out);
    return top;
}

const char *json_text_of(const Buffer *text, const json_t *value) {
    json_int_t place = json_integer_value(json_object_get(value, BULK_KEY));
    return place > 0 && (size_t)place < text->size ? text->data + place : json_string_value(value);
}
