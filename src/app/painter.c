#include "app/painter.h"

#include "app/report.h"
#include "draw/paint.h"

const Image *painter_draw(Painter *painter, const Timeline *timeline, double lag) {
    const Project *project = timeline->project;
    if (!painter->view) {
        painter->view = view_create();
        painter->compositor = compositor_create(workers_pool(project->workers), project->simd);
    }
    if (!timeline->failed)
        return compositor_draw(painter->compositor, view_build(painter->view, game_world(timeline->game), 0, lag));
    if (!painter->report.width) report_paint(&painter->report, project, &timeline->fault);
    return compositor_draw(painter->compositor, &painter->report);
}

void painter_free(Painter *painter) {
    view_destroy(painter->view);
    if (painter->compositor) compositor_destroy(painter->compositor);
    paint_free(&painter->report);
}
