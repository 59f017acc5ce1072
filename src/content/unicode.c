#include "content/unicode.h"

#include <utf8proc.h>

const char *unicode_read(const char *text, const char *end, Character *character) {
    character->count = 0;
    // Two ASCII bytes are always two characters, but for CR and LF.
    if (*text != '\r' && (uint8_t)*text < 0x80 && (text + 1 == end || (uint8_t)text[1] < 0x80)) {
        character->points[character->count++] = (uint8_t)*text;
        return text + 1;
    }
    for (int32_t state = 0, last = 0, point; text < end && character->count < UNICODE_LONGEST; last = point) {
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, end - text, &point);
        if (character->count && (size < 0 || utf8proc_grapheme_break_stateful(last, point, &state))) break;
        character->points[character->count++] = size < 0 ? UNICODE_INVALID : (uint32_t)point;
        if (size < 0) return text + 1;
        text += size;
    }
    return text;
}
