#include "draw/screen.h"

void screen_gather(Frame *frame) {
    (void)frame;
}
