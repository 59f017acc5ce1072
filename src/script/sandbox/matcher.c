#include "script/sandbox/matcher.h"

#include <string.h>

enum { MOST_DEPTH = 200 };

enum { LOWER = 1, UPPER = 2, DIGIT = 4, SPACE = 8, CONTROL = 16, PUNCTUATION = 32, HEX = 64, ZERO = 128 };

// What each byte is.
static const uint8_t TRAITS[256] = {
    [0] = CONTROL | ZERO,
    [1 ... 8] = CONTROL,
    ['\t' ... '\r'] = CONTROL | SPACE,
    [14 ... 31] = CONTROL,
    [' '] = SPACE,
    ['!' ... '/'] = PUNCTUATION,
    ['0' ... '9'] = DIGIT | HEX,
    [':' ... '@'] = PUNCTUATION,
    ['A' ... 'F'] = UPPER | HEX,
    ['G' ... 'Z'] = UPPER,
    ['[' ... '`'] = PUNCTUATION,
    ['a' ... 'f'] = LOWER | HEX,
    ['g' ... 'z'] = LOWER,
    ['{' ... '~'] = PUNCTUATION,
    [127] = CONTROL,
};

// The traits that each class letter asks for.
static const uint8_t CLASSES[256] = {
    ['a'] = LOWER | UPPER,
    ['c'] = CONTROL,
    ['d'] = DIGIT,
    ['g'] = LOWER | UPPER | DIGIT | PUNCTUATION,
    ['l'] = LOWER,
    ['p'] = PUNCTUATION,
    ['s'] = SPACE,
    ['u'] = UPPER,
    ['w'] = LOWER | UPPER | DIGIT,
    ['x'] = HEX,
    ['z'] = ZERO,
};

// Whether `byte` fits what follows a %. A capital letter stands for the rest of its class.
static inline bool fits_escape(uint8_t letter, uint8_t byte) {
    uint8_t wanted = CLASSES[letter | 0x20];
    return wanted ? !(TRAITS[byte] & wanted) == !(letter & 0x20) : letter == byte;
}

// `set` is at the [ and `close` at the ].
static bool fits_set(const Matcher *matcher, const char *set, const char *close, uint8_t byte) {
    halt_poll(matcher->sandbox, matcher->L);
    bool negated = set[1] == '^';
    for (const char *at = set + 1 + negated; at < close; at++) {
        uint8_t first = (uint8_t)*at, last = first;
        if (first == '%') {
            if (fits_escape((uint8_t) * ++at, byte)) return !negated;
            continue;
        }
        if (at[1] == '-' && at + 2 < close) last = (uint8_t) * (at += 2);
        if (byte >= first && byte <= last) return !negated;
    }
    return negated;
}

// An item matches one byte: a literal, a dot, an escape or a set.
static inline const char *item_end(const Matcher *matcher, const char *item) {
    if (*item == '%') {
        if (item + 1 == matcher->pattern_end) luaL_error(matcher->L, "malformed pattern (ends with '%%')");
        return item + 2;
    }
    if (*item != '[') return item + 1;
    const char *first = item + 1 + (item[1] == '^');
    for (const char *at = first; at < matcher->pattern_end; at += *at == '%' ? 2 : 1)
        if (*at == ']' && at > first) return at + 1;
    luaL_error(matcher->L, "malformed pattern (missing ']')");
    return item + 1;
}

static inline bool fits_item(const Matcher *matcher, const char *at, const char *item, const char *end) {
    if (at >= matcher->subject_end) return false;
    if (*item == '%') return fits_escape((uint8_t)item[1], (uint8_t)*at);
    if (*item == '[') return fits_set(matcher, item, end - 1, (uint8_t)*at);
    return *item == *at || *item == '.';
}

// Each of these returns where the subject's match with the whole rest of the pattern ends, or NULL.
static const char *match(Matcher *matcher, const char *at, const char *pattern, int depth);

static const char *match_longest(Matcher *matcher, const char *at, const char *item, const char *end, int depth) {
    const char *last = *item == '.' ? matcher->subject_end : at;
    while (fits_item(matcher, last, item, end)) last++;
    for (;; last--) {
        const char *result = match(matcher, last, end + 1, depth);
        if (result || last == at) return result;
    }
}

static const char *match_shortest(Matcher *matcher, const char *at, const char *item, const char *end, int depth) {
    for (;; at++) {
        const char *result = match(matcher, at, end + 1, depth);
        if (result || !fits_item(matcher, at, item, end)) return result;
    }
}

static const char *match_opening(Matcher *matcher, const char *at, const char *pattern, int depth) {
    if (matcher->capture_count == MOST_CAPTURES) luaL_error(matcher->L, "too many captures");
    bool is_position = pattern[1] == ')';
    matcher->captures[matcher->capture_count++] = (Capture){at, is_position ? CAPTURE_POSITION : CAPTURE_OPEN};
    const char *result = match(matcher, at, pattern + 1 + is_position, depth);
    if (!result) matcher->capture_count--;
    return result;
}

static const char *match_closing(Matcher *matcher, const char *at, const char *pattern, int depth) {
    for (int i = matcher->capture_count - 1; i >= 0; i--) {
        Capture *capture = &matcher->captures[i];
        if (capture->size != CAPTURE_OPEN) continue;
        capture->size = at - capture->start;
        const char *result = match(matcher, at, pattern + 1, depth);
        if (!result) capture->size = CAPTURE_OPEN;
        return result;
    }
    luaL_error(matcher->L, "invalid pattern capture");
    return NULL;
}

// Each of these moves `pattern` past one element, and returns where that leaves the subject, or NULL.

static const char *skip_balanced(const Matcher *matcher, const char *at, const char **pattern) {
    if (matcher->pattern_end - *pattern < 4) luaL_error(matcher->L, "malformed pattern (missing arguments to '%%b')");
    char open = (*pattern)[2], close = (*pattern)[3];
    *pattern += 4;
    if (*at != open) return NULL;
    for (size_t unclosed = 1; ++at < matcher->subject_end;) {
        if (*at != close)
            unclosed += *at == open;
        else if (--unclosed == 0)
            return at + 1;
    }
    return NULL;
}

static const char *skip_frontier(const Matcher *matcher, const char *at, const char **pattern) {
    const char *set = *pattern + 2;
    if (*set != '[') luaL_error(matcher->L, "missing '[' after '%%f' in pattern");
    *pattern = item_end(matcher, set);
    uint8_t before = at == matcher->subject ? 0 : (uint8_t)at[-1];
    return !fits_set(matcher, set, *pattern - 1, before) && fits_set(matcher, set, *pattern - 1, (uint8_t)*at) ? at
                                                                                                               : NULL;
}

static const char *skip_repeated_capture(const Matcher *matcher, const char *at, const char **pattern) {
    int index = (*pattern)[1] - '1';
    *pattern += 2;
    if (index < 0 || index >= matcher->capture_count || matcher->captures[index].size == CAPTURE_OPEN) {
        luaL_error(matcher->L, "invalid capture index %%%d", index + 1);
        return NULL;
    }
    Capture capture = matcher->captures[index];
    halt_poll(matcher->sandbox, matcher->L);
    if (capture.size < 0 || capture.size > matcher->subject_end - at) return NULL;
    return memcmp(capture.start, at, (size_t)capture.size) == 0 ? at + capture.size : NULL;
}

static inline bool is_element_escape(const char *pattern) {
    return *pattern == '%' && (pattern[1] == 'b' || pattern[1] == 'f' || TRAITS[(uint8_t)pattern[1]] & DIGIT);
}

static const char *skip_element(const Matcher *matcher, const char *at, const char **pattern) {
    if ((*pattern)[1] == 'b') return skip_balanced(matcher, at, pattern);
    return (*pattern)[1] == 'f' ? skip_frontier(matcher, at, pattern) : skip_repeated_capture(matcher, at, pattern);
}

static const char *match(Matcher *matcher, const char *at, const char *pattern, int depth) {
    if (++depth > MOST_DEPTH) luaL_error(matcher->L, "pattern too complex");
    halt_poll(matcher->sandbox, matcher->L);
    while (at && pattern != matcher->pattern_end) {
        if (*pattern == '(') return match_opening(matcher, at, pattern, depth);
        if (*pattern == ')') return match_closing(matcher, at, pattern, depth);
        if (*pattern == '$' && pattern + 1 == matcher->pattern_end) return at == matcher->subject_end ? at : NULL;
        if (is_element_escape(pattern)) {
            const char *rest = pattern;
            at = skip_element(matcher, at, &rest);
            pattern = rest;
            continue;
        }
        const char *item = pattern, *end = item_end(matcher, item);
        pattern = end + 1;
        if (!fits_item(matcher, at, item, end)) {
            if (*end != '*' && *end != '?' && *end != '-') return NULL;
        } else if (*end == '*' || *end == '+') {
            return match_longest(matcher, at + (*end == '+'), item, end, depth);
        } else if (*end == '-') {
            return match_shortest(matcher, at, item, end, depth);
        } else if (*end == '?') {
            const char *result = match(matcher, at + 1, pattern, depth);
            if (result) return result;
        } else {
            at++;
            pattern = end;
        }
    }
    return at;
}

void matcher_init(Matcher *matcher, lua_State *L, int subject, int pattern, bool may_anchor) {
    size_t subject_size, pattern_size;
    matcher->L = L;
    matcher->sandbox = sandbox_of(L);
    matcher->subject = luaL_checklstring(L, subject, &subject_size);
    matcher->pattern = luaL_checklstring(L, pattern, &pattern_size);
    matcher->subject_end = matcher->subject + subject_size;
    matcher->pattern_end = matcher->pattern + pattern_size;
    matcher->anchored = may_anchor && *matcher->pattern == '^';
    matcher->pattern += matcher->anchored;
    matcher->start = matcher->end = NULL;
    matcher->capture_count = 0;
}

// The end of the pattern's first item, if every match must start with a byte that fits it. Otherwise NULL.
static const char *required_item_end(const Matcher *matcher) {
    const char *item = matcher->pattern;
    if (item == matcher->pattern_end || *item == '(' || *item == ')' || *item == '$' || is_element_escape(item))
        return NULL;
    const char *end = item_end(matcher, item);
    return *end == '*' || *end == '?' || *end == '-' ? NULL : end;
}

bool matcher_search(Matcher *matcher, const char *from) {
    const char *required = matcher->anchored ? NULL : required_item_end(matcher);
    for (; from <= matcher->subject_end; from++) {
        if (required && !fits_item(matcher, from, matcher->pattern, required)) continue;
        matcher->capture_count = 0;
        const char *end = match(matcher, from, matcher->pattern, 0);
        if (end && end != matcher->end) {
            matcher->start = from;
            matcher->end = end;
            return true;
        }
        if (matcher->anchored) break;
    }
    return false;
}
