#include "draw/recolor.h"

Region recolor(Frame *frame, const Look *look, Region region) {
    (void)frame, (void)look, (void)region;
    return region;
}
