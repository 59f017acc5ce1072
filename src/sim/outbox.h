// Everything that leaves a world. Ticks append to it, outside the arena; the app acts on it once, and throws it away
// when a tick is only being simulated again.
#pragma once

#include "base/list.h"
#include "content/assets.h"

typedef enum MessageKind { MESSAGE_SOUND, MESSAGE_FULLSCREEN, MESSAGE_SHARP_SCALING, MESSAGE_HIDE_POINTER } MessageKind;

typedef struct Message {
    MessageKind kind;
    bool on;
    AssetId sound;
    float volume, pitch, pan;
} Message;

typedef enum LetterKind { LETTER_WRITE, LETTER_READ, LETTER_READ_BACKUP, LETTER_DELETE, LETTER_STORE } LetterKind;

// A request to the saved files. All but LETTER_STORE name a slot, and are answered through the journal by number.
typedef struct Letter {
    LetterKind kind;
    int32_t number;
    char *name;
    Buffer summary, state;
} Letter;

// Zeroed is empty.
typedef struct Outbox {
    Buffer printed;
    LIST(Message) messages;
    LIST(Letter) letters;
    bool quit;
} Outbox;

// No mixer could play more sounds than this at once, so the rest of a tick's are dropped.
enum { MAX_MESSAGES = 4096 };

static inline void outbox_post(Outbox *outbox, Message message) {
    if (outbox->messages.count < MAX_MESSAGES) LIST_ADD(NULL, outbox->messages) = message;
}

static inline void outbox_drop_letters(Outbox *outbox) {
    LIST_EACH (letter, outbox->letters) {
        free(letter->name);
        buffer_free(&letter->summary);
        buffer_free(&letter->state);
    }
    LIST_FREE(NULL, outbox->letters);
}

static inline void outbox_clear(Outbox *outbox) {
    outbox_drop_letters(outbox);
    outbox->printed.size = outbox->messages.count = 0;
    outbox->quit = false;
}

static inline void outbox_free(Outbox *outbox) {
    outbox_drop_letters(outbox);
    buffer_free(&outbox->printed);
    LIST_FREE(NULL, outbox->messages);
}
