// Everything that leaves a world. Ticks append to it, outside the arena; the app acts on it once, and throws it away
// when a tick is only being simulated again.
#pragma once

#include "base/list.h"
#include "content/assets.h"

typedef enum MessageKind { MESSAGE_SOUND, MESSAGE_FULLSCREEN, MESSAGE_SHARP_SCALING } MessageKind;

typedef struct Message {
    MessageKind kind;
    bool on;
    AssetId sound;
    float volume, pitch, pan;
} Message;

// Zeroed is empty.
typedef struct Outbox {
    Buffer printed;
    LIST(Message) messages;
    bool quit;
} Outbox;

// No mixer could play more sounds than this at once, so the rest of a tick's are dropped.
enum { MAX_MESSAGES = 4096 };

static inline void outbox_post(Outbox *outbox, Message message) {
    if (outbox->messages.count < MAX_MESSAGES) LIST_ADD(NULL, outbox->messages) = message;
}

static inline void outbox_clear(Outbox *outbox) {
    outbox->printed.size = outbox->messages.count = 0;
    outbox->quit = false;
}

static inline void outbox_free(Outbox *outbox) {
    buffer_free(&outbox->printed);
    LIST_FREE(NULL, outbox->messages);
}
