#include "sim/flight.h"

#include "base/maths.h"
#include "sim/hits.h"
#include "sim/world.h"

#include <math.h>

enum {
    CULL_MARGIN = 32,
    STRAIGHTEN_EVERY = 256, // ticks
    BLOCKS_PER_TASK = 8,
    BLOCKS_WORTH_THREADS = 48,
    BLOCKS_PAST_CACHE = 1024, // with fewer, fetching the next one ahead only costs time
};

typedef struct Targets {
    Box boxes[MAX_ZONES];
    int count;
} Targets;

typedef struct Work {
    BulletBlock *block;
    uint32_t batch;
    bool flagged;
} Work;

typedef struct Flight {
    BlockStepKernel *kernel;
    LIST(BlockStep) steps; // by batch
    LIST(Work) work;
} Flight;

// Slightly larger than the box, for what floats lose far from the origin.
static Zone zone_of(Box box, double margin) {
    Point center = box_center(box);
    margin += (fabs(center.x) + fabs(center.y) + box.right - box.left + box.bottom - box.top) * 1e-6;
    return (Zone){(float)center.x, (float)center.y, (float)((box.right - box.left) / 2 + margin),
                  (float)((box.bottom - box.top) / 2 + margin)};
}

// A box round each of a few targets, or one round many.
static Targets targets_of(const Scene *scene, uint8_t team) {
    Targets targets = {0};
    Box all = {0};
    LIST_EACH (actor, scene->actors.slots) {
        if (!actor->handle || !hits_can_strike(scene, team, actor)) continue;
        Box box = scene->actors.grid.entries.items[handle_slot(actor->handle)].box;
        all = targets.count ? box_union(all, box) : box;
        if (targets.count < MAX_ZONES) targets.boxes[targets.count] = box;
        targets.count++;
    }
    return targets.count > MAX_ZONES ? (Targets){{all}, 1} : targets;
}

static Box play_area(const Scene *scene) {
    Box area = camera_view(scene, 0, 0);
    for (int player = 1; player < scene->world->players; player++)
        area = box_union(area, camera_view(scene, player, 0));
    return scene->map ? box_union(area, scene->map->bounds) : area;
}

static double drawn_reach(const BulletKind *kind) {
    const Sprite *sprite = kind->look.sprite;
    return MAX(kind->radius, MAX(sprite->width, sprite->height) * kind->look.scale / 2);
}

static void plan(Scene *scene, Flight *flight) {
    Targets targets[MAX_NAMES];
    uint64_t teams_known = 0;
    Box area = play_area(scene);
    bool straighten = scene->schedule.clocks[CLOCK_WORLD].tick % STRAIGHTEN_EVERY == STRAIGHTEN_EVERY - 1;
    LIST_RESERVE(scene->arena, flight->steps, scene->bullets.batches.count);
    for (uint32_t index = 0; index < scene->bullets.batches.count; index++) {
        const Batch *batch = &scene->bullets.batches.items[index];
        if (!batch->live_count) continue;
        if (!(teams_known >> batch->team & 1)) targets[batch->team] = targets_of(scene, batch->team);
        teams_known |= (uint64_t)1 << batch->team;

        const BulletKind *kind = batch->kind;
        BlockStep *step = &flight->steps.items[index];
        *step = (BlockStep){.zone_count = kind->touches ? targets[batch->team].count : 0,
                            .area = zone_of(area, CULL_MARGIN + drawn_reach(kind)),
                            .cull = kind->cull,
                            .straighten = straighten};
        for (int i = 0; i < step->zone_count; i++)
            step->zones[i] = zone_of(targets[batch->team].boxes[i], kind->radius);
        LIST_RESERVE(scene->arena, flight->work, flight->work.count + batch->blocks.count);
        LIST_EACH (block, batch->blocks) flight->work.items[flight->work.count++] = (Work){*block, index, false};
    }
}

// Sets a late bullet back so that the kernel's whole step leaves it where the rest of its tick would.
static void set_back(BulletBlock *block, uint32_t lane) {
    float late = block->late[lane], rest = 1 - late;
    Vec2 heading = {block->dx[lane], block->dy[lane]}, end = heading;
    if (block->turn[lane] != 0) {
        Vec2 back = maths_direction(-block->turn[lane] * late), on = maths_direction(block->turn[lane] * rest);
        block->dx[lane] = heading.x * back.x - heading.y * back.y;
        block->dy[lane] = heading.x * back.y + heading.y * back.x;
        end = (Vec2){heading.x * on.x - heading.y * on.y, heading.x * on.y + heading.y * on.x};
    }
    float unflown = (block->speed[lane] + block->accel[lane] * rest) * late;
    block->speed[lane] -= block->accel[lane] * late;
    block->x[lane] -= end.x * unflown;
    block->y[lane] -= end.y * unflown;
    block->range[lane] += fabsf(unflown);
}

static void run_task(void *context, int task, int thread) {
    (void)thread;
    Flight *flight = context;
    uint32_t first = (uint32_t)task * BLOCKS_PER_TASK, end = MIN(first + BLOCKS_PER_TASK, flight->work.count);
    for (Work *work = flight->work.items + first; work < flight->work.items + end; work++) {
        BulletBlock *block = work->block;
        bool late = block->features & BLOCK_LATE;
        if (late) {
            BLOCK_EACH (lane, block->live)
                if (block->late[lane] > 0) set_back(block, lane);
        }
        bool fetch = flight->work.count >= BLOCKS_PAST_CACHE && work + 1 < flight->work.items + flight->work.count;
        if (flight->kernel(block, fetch ? work[1].block : NULL, &flight->steps.items[work->batch]) || late)
            work->flagged = true;
    }
}

void flight_step(Scene *scene, FlaggedList *flagged) {
    if (!scene->bullets.live_count) return;
    scene->bullets.stepping = true;
    const Host *host = scene->world->host;
    Flight flight = {.kernel = SIMD_PICK(block_step, host->simd)};
    plan(scene, &flight);
    int tasks = (int)((flight.work.count + BLOCKS_PER_TASK - 1) / BLOCKS_PER_TASK);
    pool_run(flight.work.count >= BLOCKS_WORTH_THREADS ? host->pool : NULL, tasks, run_task, &flight);
    LIST_EACH (work, flight.work)
        if (work->flagged) LIST_ADD(scene->arena, *flagged) = (Flagged){work->block, work->batch};
    LIST_FREE(scene->arena, flight.steps);
    LIST_FREE(scene->arena, flight.work);
}

Point flight_path(Bullet bullet, Point *motion) {
    const BulletBlock *block = bullet.block;
    uint32_t lane = bullet.lane;
    double speed = block->speed[lane], beyond_range = MAX(0, -block->range[lane]);
    Point heading = {block->dx[lane] * copysign(1, speed), block->dy[lane] * copysign(1, speed)};
    *motion = point_along((Point){0, 0}, heading, fabs(speed) * (1 - block->late[lane]) - beyond_range);
    return point_along(bullet_position(bullet), heading, -beyond_range);
}

void flight_finish(Scene *scene, const FlaggedList *flagged) {
    LIST_EACH (item, *flagged) {
        BLOCK_EACH (lane, item->block->spent)
            bullet_remove(&scene->bullets, (Bullet){item->block, lane, item->batch, 0});
    }
    scene->bullets.stepping = false;
    bullets_pack(scene);
}
