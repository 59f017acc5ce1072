#include "draw/lighting.h"

Lighting *lighting_create(void) {
    return NULL;
}

void lighting_destroy(Lighting *lighting) {
    (void)lighting;
}

void lighting_gather(Frame *frame) {
    (void)frame;
}

void lighting_note_shine(Frame *frame, Region shine) {
    (void)frame, (void)shine;
}
