#include "app/store.h"

#include "content/save_file.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define SLOT_PREFIX "slot-"
#define BACKUP ".bak"

static const char *const STORED[] = {"profile", "settings"};

struct Store {
    Shelf *shelf;
    int64_t newest;             // the highest number of any save
    Journal waiting, delivered; // which own their texts
    Buffer unwritten[COUNT_OF(STORED)];
    Buffer text;
};

// A letter's name is safe in a path as it is.
typedef struct FileName {
    char text[3 * SAVE_MAX_NAME + 48];
} FileName;

static FileName file_name(const char *name, bool is_slot, const char *suffix) {
    FileName file;
    snprintf(file.text, sizeof file.text, "%s%s.save%s", is_slot ? SLOT_PREFIX : "", name, suffix);
    return file;
}

static void post(Store *store, Event event, const char *name, Excerpt text) {
    Buffer copy = {0};
    buffer_add(&copy, text.text, text.size);
    event.name = name ? memory_copy_text(name) : NULL;
    event.text = copy.data;
    LIST_ADD(NULL, store->waiting) = event;
}

static Excerpt whole(const char *text) {
    return (Excerpt){text, strlen(text)};
}

static void report(Store *store, FileName file, const char *what, const Error *error) {
    fprintf(stderr, "%s: %s: %s\n", shelf_path(store->shelf, file.text), what, error->text);
}

// Into `store->text`.
static bool read_file(Store *store, FileName name, SaveFile *file, Error *error) {
    if (!shelf_read(store->shelf, name.text, &store->text, error)) return false;
    files_tidy_text(&store->text);
    return save_file_read(store->text.data, store->text.size, file, error);
}

static void tell_of_slot(Store *store, const char *slot, bool backup) {
    FileName name = file_name(slot, true, backup ? BACKUP : "");
    Event event = {EVENT_SLOT, .code = backup, .x = SLOT_EMPTY};
    SaveFile file;
    Error error = {""};
    Buffer head = {0};
    if (shelf_has(store->shelf, name.text)) event.x = read_file(store, name, &file, &error) ? SLOT_SOUND : SLOT_DAMAGED;
    if (event.x == SLOT_DAMAGED && !backup) report(store, name, "cannot be loaded", &error);
    if (event.x == SLOT_SOUND) {
        store->newest = MAX(store->newest, file.number);
        file.state.size = 0;
        save_file_write(&file, &head);
    }
    post(store, event, slot, whole(head.data ? head.data : error.text));
    buffer_free(&head);
}

static void tell_of_stored(Store *store, const char *name) {
    for (int backup = 0; backup < 2; backup++) {
        FileName path = file_name(name, false, backup ? BACKUP : "");
        SaveFile file;
        Error error;
        if (!shelf_has(store->shelf, path.text)) return;
        if (read_file(store, path, &file, &error)) {
            post(store, (Event){.kind = EVENT_STORED}, name, file.state);
            return;
        }
        report(store, path, backup ? "cannot be loaded" : "cannot be loaded, so its backup is used", &error);
    }
}

// Cuts a file's name down to its slot's; NULL when it is no slot's.
static const char *slot_of(char *name) {
    if (strncmp(name, SLOT_PREFIX, strlen(SLOT_PREFIX)) != 0) return NULL;
    char *slot = name + strlen(SLOT_PREFIX), *end = slot + strspn(slot, "abcdefghijklmnopqrstuvwxyz0123456789_-%");
    if (end == slot || end - slot > 3L * SAVE_MAX_NAME ||
        (strcmp(end, ".save") != 0 && strcmp(end, ".save" BACKUP) != 0))
        return NULL;
    *end = 0;
    return slot;
}

Store *store_open(Shelf *shelf) {
    Store *store = memory_alloc(sizeof *store);
    store->shelf = shelf;
    for (size_t i = 0; i < COUNT_OF(STORED); i++) tell_of_stored(store, STORED[i]);
    NameList names = {0};
    shelf_list(shelf, &names);
    const char *last = "";
    LIST_EACH (name, names) {
        const char *slot = slot_of(*name);
        if (!slot || strcmp(slot, last) == 0) continue;
        tell_of_slot(store, last = slot, false);
        tell_of_slot(store, slot, true);
    }
    LIST_EACH (name, names) free(*name);
    list_free(NULL, (void *)names.items);
    return store;
}

// A copy leaves the file in its place, whatever fails next. One that cannot be read can only be moved.
static bool keep_as(Store *store, FileName file, FileName kept, Error *error) {
    return shelf_read(store->shelf, file.text, &store->text, NULL)
               ? shelf_write(store->shelf, kept.text, &store->text, error)
               : shelf_move(store->shelf, file.text, kept.text, error);
}

static bool put_aside(Store *store, const char *name, bool is_slot, Error *error) {
    char suffix[32], backup[40];
    int count = 0;
    do snprintf(suffix, sizeof suffix, ".damaged-%d", ++count);
    while (shelf_has(store->shelf, file_name(name, is_slot, suffix).text));
    // Its backup is all that is left of that game, and must outlast the next two saves.
    snprintf(backup, sizeof backup, "%s" BACKUP, suffix);
    return keep_as(store, file_name(name, is_slot, BACKUP), file_name(name, is_slot, backup), error) &&
           keep_as(store, file_name(name, is_slot, ""), file_name(name, is_slot, suffix), error);
}

// The new file is on the disk before the backup gives way, so a write that fails costs neither.
static bool write_file(Store *store, const char *name, bool is_slot, SaveFile file, Error *error) {
    char written[32];
    file.written =
        (Excerpt){written, strftime(written, sizeof written, "%Y-%m-%d %H:%M", localtime(&(time_t){time(NULL)}))};
    Buffer text = {0};
    save_file_write(&file, &text);
    FileName path = file_name(name, is_slot, ""), fresh = file_name(name, is_slot, ".new");
    shelf_lock(store->shelf);
    bool done = shelf_write(store->shelf, fresh.text, &text, error);
    buffer_free(&text);
    if (done && shelf_has(store->shelf, path.text))
        done = read_file(store, path, &file, error)
                   ? shelf_write(store->shelf, file_name(name, is_slot, BACKUP).text, &store->text, error)
                   : put_aside(store, name, is_slot, error);
    done = done && shelf_move(store->shelf, fresh.text, path.text, error);
    if (!done) shelf_move(store->shelf, fresh.text, NULL, NULL);
    shelf_unlock(store->shelf);
    if (!done) report(store, path, "cannot be written", error);
    return done;
}

static Excerpt excerpt_of(const Buffer *buffer) {
    return (Excerpt){buffer->data, buffer->size};
}

static void write_stored(Store *store, size_t which) {
    Buffer *text = &store->unwritten[which];
    Error error;
    if (text->size && write_file(store, STORED[which], false, (SaveFile){.state = excerpt_of(text)}, &error))
        text->size = 0;
}

static bool write_slot(Store *store, const Letter *letter, const Image *picture, Error *error) {
    Buffer thumbnail = {0};
    if (picture) thumbnail_write(picture, &thumbnail);
    SaveFile file = {
        .number = store->newest + 1, excerpt_of(&letter->summary), excerpt_of(&thumbnail), excerpt_of(&letter->state)};
    bool done = write_file(store, letter->name, true, file, error);
    buffer_free(&thumbnail);
    return done;
}

void store_carry_out(Store *store, const Letter *letter, const Image *picture) {
    for (size_t i = 0; i < COUNT_OF(STORED) && letter->kind == LETTER_STORE; i++) {
        if (strcmp(letter->name, STORED[i]) != 0) continue;
        store->unwritten[i].size = 0;
        buffer_add(&store->unwritten[i], letter->state.data, letter->state.size);
        write_stored(store, i);
    }
    if (letter->kind == LETTER_STORE) return;
    FileName path = file_name(letter->name, true, ""), backup = file_name(letter->name, true, BACKUP);
    bool reading = letter->kind == LETTER_READ || letter->kind == LETTER_READ_BACKUP;
    SaveFile file = {.state = {"", 0}};
    Error error;
    bool done = reading ? read_file(store, letter->kind == LETTER_READ ? path : backup, &file, &error)
                : letter->kind == LETTER_WRITE ? write_slot(store, letter, picture, &error)
                                               : shelf_move(store->shelf, backup.text, NULL, &error) &&
                                                     shelf_move(store->shelf, path.text, NULL, &error);
    post(store, (Event){EVENT_ANSWER, .x = done, .y = letter->number}, NULL, done ? file.state : whole(error.text));
    if (reading && done) return;
    tell_of_slot(store, letter->name, false);
    tell_of_slot(store, letter->name, true);
}

static void drop_events(Journal *events) {
    LIST_EACH (event, *events) {
        free((char *)event->name);
        free((char *)event->text);
    }
    LIST_FREE(NULL, *events);
}

void store_deliver(Store *store, Journal *journal) {
    drop_events(&store->delivered);
    store->delivered = store->waiting;
    store->waiting = (Journal){0};
    LIST_EACH (event, store->delivered) LIST_ADD(NULL, *journal) = *event;
}

void store_close(Store *store) {
    for (size_t i = 0; i < COUNT_OF(STORED); i++) {
        write_stored(store, i);
        buffer_free(&store->unwritten[i]);
    }
    drop_events(&store->waiting);
    drop_events(&store->delivered);
    buffer_free(&store->text);
    free(store);
}
