#include "draw/posters.h"

void posters_gather(Frame *frame) {
    (void)frame;
}
