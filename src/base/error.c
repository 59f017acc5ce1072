#include "base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...) {
    if (!error) return false;
    Error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

enum { LONGEST_NAME = 127 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Insertions, deletions, changes and swaps of neighbours each count one.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][LONGEST_NAME + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int changed = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            row[j] = MIN(changed, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    size_t wanted_length = strlen(suggestion->wanted), length = strlen(name);
    if (wanted_length > LONGEST_NAME || length > LONGEST_NAME) return;
    int distance = edit_distance(suggestion->wanted, (int)wanted_length, name, (int)length);
    if (distance > 1 + (int)wanted_length / 3 || distance >= (int)MAX(wanted_length, length)) return;
    // Ties go to the longer name, as letters are most often left out, and then to the first in the alphabet: scripts
    // can read the message, so the order of offers must not show.
    int order = distance - suggestion->distance;
    if (order == 0) order = (int)strlen(suggestion->best) - (int)length;
    if (order == 0) order = strcmp(name, suggestion->best);
    if (suggestion->best[0] && order >= 0) return;
    suggestion->distance = distance;
    memcpy(suggestion->best, name, length + 1);
}

const char *suggestion_text(Suggestion *suggestion) {
    if (!suggestion->best[0]) return "";
    snprintf(suggestion->text, sizeof suggestion->text, " (did you mean '%s'?)", suggestion->best);
    return suggestion->text;
}
