#include "draw/lens.h"

#include <math.h>

void lens_aim(Frame *frame) {
    Point center = camera_center(frame->scene, frame->player, frame->lag);
    frame->zoom = 1;
    frame->width = frame->scene->world->width;
    frame->height = frame->scene->world->height;
    frame->center = (Point){floor(center.x + 0.5), floor(center.y + 0.5)};
    frame->origin = point_minus(frame->center, (Point){ceil(frame->width / 2.0), ceil(frame->height / 2.0)});
}

void lens_apply(Frame *frame, uint32_t first, uint32_t end) {
    (void)frame, (void)first, (void)end;
}
