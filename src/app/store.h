// A game's saves, profile and settings. It carries out the outbox's letters, and has events for the next tick's
// journal. Each file keeps the copy before it, and one that is damaged is put aside, never written over.
#pragma once

#include "base/journal.h"
#include "platform/shelf.h"
#include "sim/outbox.h"

typedef struct Store Store;

// It has the events that tell a new game what is there. `shelf` must outlive it.
Store *store_open(Shelf *shelf);
// Tries once more to write what could not be.
void store_close(Store *store);

// `picture` is for a save's thumbnail, and may be NULL. Faults also go to standard error.
void store_carry_out(Store *store, const Letter *letter, const Image *picture);
// Appends the waiting events. Their texts last until the next call.
void store_deliver(Store *store, Journal *journal);
