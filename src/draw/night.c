#include "draw/night.h"

Shown night_show(Frame *frame, Region original, Region recolored) {
    (void)frame, (void)original, (void)recolored;
    return (Shown){recolored, {0}};
}
