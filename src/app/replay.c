#include "app/replay.h"

#include "base/keys.h"
#include "platform/host_file.h"
#include "sim/input.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define MAGIC "rondel-replay"

enum { LARGEST_FILE = 256 << 20 };

// In the order of EventKind.
static const char *const EVENT_NAMES[] = {"action", "key",    "pointer",    "wheel",  "text", "pad",
                                          "button", "legend", "fullscreen", "stored", "slot", "answer"};

// After its name and a space, to the end of the line.
static void write_text(FILE *file, const char *name, const char *text) {
    if (!text) return;
    fprintf(file, "%s ", name);
    for (; *text; text++) {
        if (*text == '\\' || *text == '\n' || *text == '\r')
            fprintf(file, "\\%c", *text == '\n' ? 'n' : *text == '\r' ? 'r' : '\\');
        else
            fputc(*text, file);
    }
    fputc('\n', file);
}

void replay_write_start(FILE *file, ReplayStart start) {
    fprintf(file, MAGIC " %d\ngame %016" PRIx64 "\nseed %" PRIu64 "\n", REPLAY_VERSION, start.content, start.seed);
    write_text(file, "libraries", start.libraries);
    write_text(file, "scene", start.scene);
    write_text(file, "args", start.args);
}

void replay_write_event(FILE *file, const Config *config, uint64_t tick, Event event) {
    fprintf(file, "%" PRIu64 " %s ", tick, EVENT_NAMES[event.kind]);
    switch (event.kind) {
    case EVENT_ACTION: fprintf(file, "%d %s %d\n", event.player + 1, config->actions[event.code], event.x); break;
    case EVENT_BUTTON: fprintf(file, "%d %s\n", event.player + 1, key_name(event.code)); break;
    case EVENT_LEGEND:
    case EVENT_KEY: fprintf(file, "%s %d\n", key_name(event.code), event.x); break;
    case EVENT_POINTER: fprintf(file, "%d %d\n", event.x, event.y); break;
    case EVENT_WHEEL: fprintf(file, "%d\n", event.y); break;
    case EVENT_FULLSCREEN:
    case EVENT_TEXT: fprintf(file, "%d\n", event.x); break;
    case EVENT_PAD: fprintf(file, "%d %d\n", event.player + 1, event.x); break;
    case EVENT_STORED: write_text(file, event.name, event.text); break;
    default:
        fprintf(file, "%d %d%s", event.x, event.kind == EVENT_SLOT ? event.code : event.y, event.name ? " " : "");
        write_text(file, event.name ? event.name : "", event.text);
    }
}

void replay_write_check(FILE *file, uint64_t tick, uint32_t hash) {
    fprintf(file, "%" PRIu64 " = %08" PRIx32 "\n", tick, hash);
}

void replay_write_end(FILE *file, uint64_t length) {
    fprintf(file, "end %" PRIu64 "\n", length);
}

// One line, cut into words as they are asked for.
typedef struct Words {
    char *rest;
    bool bad;
} Words;

static const char *next_word(Words *words) {
    char *word = words->rest + strspn(words->rest, " \t"), *end = word + strcspn(word, " \t");
    words->rest = end + (*end != 0);
    *end = 0;
    return word;
}

static uint64_t whole_of(Words *words, const char *word, int base, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t value = strtoull(word, &end, base);
    words->bad |= end == word || *end || errno || word[0] == '-' || value > most;
    return words->bad ? 0 : value;
}

static uint64_t next_whole(Words *words, int base, uint64_t most) {
    return whole_of(words, next_word(words), base, most);
}

static int32_t next_signed(Words *words) {
    const char *word = next_word(words);
    bool negative = word[0] == '-';
    int64_t size = (int64_t)whole_of(words, word + negative, 10, (uint64_t)INT32_MAX + negative);
    return (int32_t)(negative ? -size : size);
}

static const char *rest_as_text(Words *words) {
    char *text = words->rest, *to = text;
    for (; *words->rest; words->rest++) {
        char letter = *words->rest;
        if (letter == '\\' && words->rest[1]) {
            letter = *++words->rest;
            if (letter == 'n') letter = '\n';
            if (letter == 'r') letter = '\r';
        }
        *to++ = letter;
    }
    *to = 0;
    return text;
}

static bool read_event(Words *words, const char *name, const Config *config, Event *event, Error *error) {
    while (event->kind < COUNT_OF(EVENT_NAMES) && strcmp(name, EVENT_NAMES[event->kind]) != 0) event->kind++;
    if (event->kind == EVENT_ACTION || event->kind == EVENT_PAD || event->kind == EVENT_BUTTON)
        event->player = (uint8_t)(next_whole(words, 10, MAX_PLAYERS) - 1);
    if (event->kind == EVENT_ACTION) {
        int action = config_find_action(config, next_word(words), error);
        if (action < 0) return false;
        event->code = (uint16_t)action;
    }
    if (event->kind == EVENT_KEY || event->kind == EVENT_BUTTON || event->kind == EVENT_LEGEND) {
        event->code = (uint16_t)key_find(next_word(words), error);
        if (event->code == KEY_NONE) return false;
    }
    if (event->kind != EVENT_WHEEL && event->kind != EVENT_STORED && event->kind != EVENT_BUTTON)
        event->x = next_signed(words);
    if (event->kind == EVENT_WHEEL || event->kind == EVENT_POINTER || event->kind == EVENT_ANSWER)
        event->y = next_signed(words);
    if (event->kind == EVENT_SLOT) event->code = (uint16_t)next_whole(words, 10, 1);
    if (event->kind == EVENT_STORED || event->kind == EVENT_SLOT) event->name = next_word(words);
    if (event->kind >= EVENT_STORED) event->text = rest_as_text(words);
    words->bad |= !input_event_is_valid(*event);
    return true;
}

static bool read_line(Replay *replay, char *text, const Config *config, bool *ended, Error *error) {
    Words words = {text, *ended};
    const char *first = next_word(&words);
    const ReplayLine *last =
        replay->lines.count ? &replay->lines.items[replay->lines.count - 1] : &(ReplayLine){.is_check = true};
    if (!*first) return true;
    if (strcmp(first, "game") == 0) {
        replay->start.content = next_whole(&words, 16, UINT64_MAX);
    } else if (strcmp(first, "seed") == 0) {
        replay->start.seed = next_whole(&words, 10, UINT64_MAX);
    } else if (strcmp(first, "scene") == 0 || strcmp(first, "args") == 0) {
        *(first[0] == 's' ? &replay->start.scene : &replay->start.args) = rest_as_text(&words);
    } else if (strcmp(first, "libraries") == 0) {
        replay->start.libraries = rest_as_text(&words);
    } else if (strcmp(first, "end") == 0) {
        replay->length = next_whole(&words, 10, INT32_MAX);
        words.bad |= replay->length < last->tick;
        *ended = true;
    } else {
        ReplayLine line = {.tick = whole_of(&words, first, 10, INT32_MAX)};
        words.bad |= line.tick < last->tick + last->is_check;
        const char *what = next_word(&words);
        line.is_check = strcmp(what, "=") == 0;
        if (line.is_check) line.hash = (uint32_t)next_whole(&words, 16, UINT32_MAX);
        if (!line.is_check && !words.bad && !read_event(&words, what, config, &line.event, error)) return false;
        if (line.is_check) replay->last_check = line.tick;
        replay->has_saves |= line.event.kind >= EVENT_STORED;
        LIST_ADD(NULL, replay->lines) = line;
    }
    return (!words.bad && !*next_word(&words)) || error_set(error, "the replay is damaged here");
}

// Ends the line at `*text` and moves past it.
static char *cut_line(char **text) {
    char *line = *text, *end = line + strcspn(line, "\r\n");
    *text = end + (end[0] == '\r' && end[1] == '\n') + (*end != 0);
    *end = 0;
    return line;
}

bool replay_read(Replay *replay, const char *path, const Config *config, Error *error) {
    *replay = (Replay){0};
    if (!host_file_read(path, LARGEST_FILE, &replay->text, error)) return error_set(error, "%s: %s", path, error->text);
    char *text = replay->text.data;
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) text += 3;
    Words heading = {cut_line(&text), false};
    if (strcmp(next_word(&heading), MAGIC) != 0) return error_set(error, "%s: this is not a Rondel replay", path);
    const char *version = next_word(&heading);
    if (whole_of(&heading, version, 10, INT32_MAX) != REPLAY_VERSION)
        return error_set(error, "%s: this replay has format version %.20s, and this Rondel reads version %d", path,
                         version, REPLAY_VERSION);
    bool ended = false;
    for (int number = 2; *text; number++)
        if (!read_line(replay, cut_line(&text), config, &ended, error))
            return error_set(error, "%s:%d: %s", path, number, error->text);
    return ended || error_set(error, "%s: the replay is cut short: it has no 'end' line", path);
}

void replay_free(Replay *replay) {
    LIST_FREE(NULL, replay->lines);
    buffer_free(&replay->text);
}
