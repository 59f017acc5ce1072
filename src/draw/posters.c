#include "draw/posters.h"

#include "draw/arrows.h"
#include "draw/marks.h"

// A picture is drawn as the draw.sprite call that would show it as it is now.
static void gather_picture(Frame *frame, const Poster *poster, const Look *look, Point at) {
    Point arm = {(0.5 - poster->pivot.x) * look->sprite->width * (look->flip_x ? -look->scale : look->scale),
                 (0.5 - poster->pivot.y) * look->sprite->height * (look->flip_y ? -look->scale : look->scale)};
    Figure figure = {.center = arm};
    figure_turn(&figure, look->rotation);
    Mark mark = {MARK_SPRITE, .in_world = poster->in_world, .on = poster->on, .look = *look,
                 .at = point_along(at, figure.center, 1)};
    marks_add_poster(frame, &mark, poster->handle);
}

void posters_gather(Frame *frame) {
    const Scene *scene = frame->scene;
    LIST_EACH (poster, scene->posters.slots) {
        if (!posters_find(scene, poster->handle) || !poster->visible) continue;
        const Actor *bearer = actors_find(&scene->actors, poster->on);
        if (bearer && actor_is_absent(bearer) && !poster->arrow) continue;
        if (poster->player && poster->player != frame->player + 1) continue;
        PosterPose pose = poster_pose(scene, poster, frame->lag, frame->tick_lag);
        Look look = poster->look;
        look.frame = look_frame(&look, poster_age(scene, poster));
        look.animation = NULL;
        look.rotation = pose.rotation, look.scale = pose.scale, look.alpha = pose.alpha;
        if (poster->arrow)
            arrows_gather(frame, poster, &look, pose.at);
        else if (look.sprite)
            gather_picture(frame, poster, &look, pose.at);
    }
}
