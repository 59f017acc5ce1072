// Listening: footsteps, shots and other noises, which go round walls and not through them.
#include "sim/motion.h"
#include "sim/paths.h"
#include "sim/senses.h"
#include "sim/world.h"

enum { HEARING_REST = 30 };
// A footstep comes every so many pixels, and at the usual pace is as loud as its ground says.
static const double FOOTSTEP_EVERY = 16, USUAL_PACE = 1.5, USUAL_GROUND = 10;

void hearing_add(Scene *scene, Noise noise) {
    noise.loudness = MIN(noise.loudness, MAX_SENSE_RANGE);
    if (noise.loudness > 0 && scene->senses.watchers.count && scene->senses.noises.count < MAX_NOISES)
        LIST_ADD(scene->arena, scene->senses.noises) = noise;
}

static void make_noise(Scene *scene, const Actor *actor, double loudness) {
    Point foot = motion_foot(scene, actor);
    hearing_add(scene, (Noise){foot, foot, loudness, .source = actor->handle, .shown = actor->control});
}

static bool is_heard(const Scene *scene, const Actor *actor, const Subject *subject) {
    return (actor->control || subject->target) && senses_exposed(scene, actor);
}

void hearing_shot(Scene *scene, const Actor *actor) {
    const Subject *subject = senses_subject(&scene->senses, actor->handle);
    if (subject && is_heard(scene, actor, subject)) make_noise(scene, actor, subject->shots);
}

static double ground_loudness(const Map *map, Point foot) {
    const Property *property = map ? map_property(map, lattice_cell_at(&map->lattice, foot), "noise") : NULL;
    if (!property) return USUAL_GROUND;
    if (property->type == PROPERTY_INTEGER) return (double)property->integer;
    Property number = property->type == PROPERTY_TEXT ? tiled_retyped(property, PROPERTY_NUMBER) : *property;
    return number.type == PROPERTY_NUMBER ? number.number : USUAL_GROUND;
}

static void take_footsteps(Scene *scene) {
    LIST_EACH (subject, scene->senses.subjects) {
        const Actor *actor = actors_find(&scene->actors, subject->actor);
        if (!actor->walking || actor->flying || actor->air || !is_heard(scene, actor, subject)) continue;
        double pace = point_length(point_minus(actor->at, actor->drawn_from));
        subject->paced += pace;
        if (subject->paced < FOOTSTEP_EVERY) continue;
        subject->paced = 0;
        make_noise(scene, actor,
                   ground_loudness(scene->map, motion_foot(scene, actor)) * subject->footsteps * (pace / USUAL_PACE) *
                       (pace / USUAL_PACE));
    }
}

// The pixels from one cell's centre to the next.
static double cell_pitch(const Lattice *lattice) {
    Cell cell = {0, 0};
    return point_length(
        point_minus(lattice_center(lattice, lattice_neighbor(lattice, cell, 0)), lattice_center(lattice, cell)));
}

static const PathRules AS_SOUND = {.diagonal = true, .ignores_costs = true, .climb = UINT8_MAX};

// What is on a wall, such as a bell or a camera, sounds and listens from beside it.
static Cell open_cell(const Scene *scene, Point place) {
    const Map *map = scene->map;
    Cell cell = lattice_cell_at(&map->lattice, place);
    if (!(map_ground(map, cell).flags & GROUND_BLOCKS)) return cell;
    double least = INFINITY;
    Cell nearest = cell;
    for (int side = 0; side < lattice_sides(&map->lattice); side++) {
        Cell next = lattice_neighbor(&map->lattice, cell, side);
        double distance = point_length(point_minus(lattice_center(&map->lattice, next), place));
        if (cells_hold(map->cells, next) && !(map_ground(map, next).flags & GROUND_BLOCKS) && distance < least)
            least = distance, nearest = next;
    }
    return nearest;
}

static bool heeds(const Watcher *watcher, const Actor *actor, const Noise *noise, const Actor *source) {
    if (!actor || actor == source || watcher->sure || !watcher_is_awake(actor)) return false;
    if (source && noise->alarm != (source->team == actor->team) && (noise->alarm || actor->team)) return false;
    Handle mark = noise->alarm ? watcher->actor : noise->source;
    return !watcher->hearing_rest || !mark || mark != watcher->heard;
}

static void spread(Scene *scene, const Noise *noise) {
    const Map *map = scene->map;
    const Actor *source = actors_find(&scene->actors, noise->source);
    double flooded = -1;
    LIST_EACH (watcher, scene->senses.watchers) {
        Point gap = point_minus(watcher->eye, noise->at);
        double carries = MIN(noise->loudness * watcher->acuity.hearing, MAX_SENSE_RANGE);
        if (gap.x * gap.x + gap.y * gap.y >= carries * carries) continue;
        if (!heeds(watcher, actors_find(&scene->actors, watcher->actor), noise, source)) continue;
        if (map) {
            // A cell is allowed for where in their own cells the two are, as the straight distance has been tested.
            Paths *paths = scene->world->host->paths;
            double budget = carries / cell_pitch(&map->lattice) + 1;
            if (budget > flooded) paths_flood(paths, map, open_cell(scene, noise->at), flooded = budget, &AS_SOUND);
            if (paths_flooded(paths, open_cell(scene, watcher->eye)) > budget) continue;
        }
        watcher->hearing_rest = HEARING_REST;
        watcher->heard = noise->alarm ? watcher->actor : noise->source;
        watcher->clue = noise->clue;
        senses_raise(scene, watcher, noise->alarm ? SENSE_ALARM : SENSE_HEAR, noise->source);
    }
}

void hearing_step(Scene *scene) {
    Senses *senses = &scene->senses;
    if (senses->watchers.count) take_footsteps(scene);
    uint32_t kept = 0;
    LIST_EACH (noise, senses->noises) {
        if (!noise->age) spread(scene, noise);
        if (++noise->age <= NOISE_TICKS && noise->shown) senses->noises.items[kept++] = *noise;
    }
    senses->noises.count = kept;
}
