#include "sim/calendar.h"

#include "base/hash.h"
#include "sim/world.h"

void calendar_init(Calendar *calendar) {
    *calendar = (Calendar){1, TIME_DAY / 2, .dawn = 6 * SECONDS_PER_HOUR, .dusk = 19 * SECONDS_PER_HOUR};
}

int64_t calendar_next(const Calendar *calendar, int32_t second) {
    return (calendar->day + (second <= calendar_second(calendar))) * SECONDS_PER_DAY + second;
}

static Sequence *sequence_of(const World *world, const Appointment *appointment, Scene **scene) {
    *scene = world_find_scene(world, appointment->scene);
    return *scene ? schedule_find(&(*scene)->schedule, appointment->sequence) : NULL;
}

static int compare_appointments(const void *first, const void *second) {
    const Appointment *a = first, *b = second;
    return a->due != b->due ? COMPARE(a->due, b->due) : COMPARE(a->sequence, b->sequence);
}

// Wakes those who are due, earliest first, and forgets those who are gone.
static void keep_appointments(World *world) {
    Calendar *calendar = &world->calendar;
    LIST(Appointment) due = {0};
    uint32_t kept = 0;
    Scene *scene;
    calendar->next_due = INT64_MAX;
    LIST_EACH (appointment, calendar->appointments) {
        if (!sequence_of(world, appointment, &scene)) continue;
        if (appointment->due <= calendar_seconds(calendar)) {
            LIST_ADD(world->arena, due) = *appointment;
            continue;
        }
        calendar->next_due = MIN(calendar->next_due, appointment->due);
        calendar->appointments.items[kept++] = *appointment;
    }
    calendar->appointments.count = kept;
    calendar->weed_at = 2 * kept + 16;
    LIST_SORT(due, compare_appointments);
    LIST_EACH (appointment, due) {
        Sequence *sequence = sequence_of(world, appointment, &scene);
        schedule_wake_at(scene, sequence, (scene->schedule.clocks[sequence->clock].tick + 1) * TIME_TICK);
    }
    LIST_FREE(world->arena, due);
}

void calendar_appoint(Scene *scene, Handle sequence, int32_t second) {
    Calendar *calendar = &scene->world->calendar;
    if (calendar->appointments.count >= calendar->weed_at) keep_appointments(scene->world);
    int64_t due = calendar_next(calendar, second);
    LIST_ADD(scene->arena, calendar->appointments) = (Appointment){due, scene->handle, sequence};
    calendar->next_due = MIN(calendar->next_due, due);
}

void calendar_set(World *world, int64_t day, Time time) {
    Calendar *calendar = &world->calendar;
    int64_t before = calendar_seconds(calendar);
    calendar->day = MIN(day + time / TIME_DAY, MAX_DAY);
    calendar->time = time % TIME_DAY;
    if (calendar_seconds(calendar) < before) {
        LIST_EACH (appointment, calendar->appointments)
            appointment->due = calendar_next(calendar, (int32_t)(appointment->due % SECONDS_PER_DAY));
        calendar->next_due = 0;
    }
    if (calendar_seconds(calendar) >= calendar->next_due) keep_appointments(world);
}

void calendar_step(Scene *scene) {
    Calendar *calendar = &scene->world->calendar;
    if (calendar->speed && !scene->overlay) calendar_set(scene->world, calendar->day, calendar->time + calendar->speed);
}

// Forward round the dial, in seconds.
static double seconds_from(double from, double to) {
    return to >= from ? to - from : to - from + SECONDS_PER_DAY;
}

static Ambience own_color(const Calendar *calendar, double now) {
    int next = 0, count = calendar->color_count;
    while (next < count && calendar->colors[next].second <= now) next++;
    HourColor from = calendar->colors[(next + count - 1) % count], to = calendar->colors[next % count];
    double part = count > 1 ? seconds_from(from.second, now) / seconds_from(from.second, to.second) : 0;
    return ambience_mix(ambience_of(from.color), ambience_of(to.color), part);
}

// `daylight` is the hours by which it is into the day, and negative by night.
static Ambience built_in_color(double daylight, bool morning) {
    // Half an hour apart, from an hour and a half into the night.
    static const Color DAWN[] = {0x5464a4, 0x626cac, 0x8888bc, 0xc4acc4, 0xf0ccc4, 0xffe4d0, 0xfff4e8, 0xffffff};
    static const Color DUSK[] = {0x5464a4, 0x6468ac, 0x907cb4, 0xd4a0a8, 0xffc4a0, 0xffe0bc, 0xfff4e0, 0xffffff};
    enum { LAST = COUNT_OF(DAWN) - 1 };
    const Color *colors = morning ? DAWN : DUSK;
    double place = CLAMP(2 * daylight + 3, 0, LAST);
    int below = MIN((int)place, LAST - 1);
    return ambience_mix(ambience_of(colors[below]), ambience_of(colors[below + 1]), place - below);
}

Ambience calendar_ambience(const Calendar *calendar) {
    double now = (double)calendar->time / (double)TIME_SECOND;
    bool day = seconds_from(calendar->dawn, now) < seconds_from(calendar->dawn, calendar->dusk);
    double from_dawn = day ? seconds_from(calendar->dawn, now) : seconds_from(now, calendar->dawn);
    double from_dusk = day ? seconds_from(now, calendar->dusk) : seconds_from(calendar->dusk, now);
    double daylight = MIN(from_dawn, from_dusk) / (day ? SECONDS_PER_HOUR : -SECONDS_PER_HOUR);
    Ambience ambience =
        calendar->color_count ? own_color(calendar, now) : built_in_color(daylight, from_dawn < from_dusk);
    ambience.darkness = CLAMP(0.5 - daylight / 2, 0, 1);
    return ambience;
}

uint64_t calendar_hash(const Calendar *calendar, uint64_t hash) {
    hash = HASH_WORDS(hash, (uint64_t)calendar->day, (uint64_t)calendar->time, (uint64_t)calendar->speed,
                      (uint64_t)calendar->dawn, (uint64_t)calendar->dusk,
                      hash_bytes(calendar->colors, (size_t)calendar->color_count * sizeof *calendar->colors));
    LIST_EACH (appointment, calendar->appointments)
        hash = hash_add(hash_add(hash, (uint64_t)appointment->due), appointment->sequence);
    return sky_hash(&calendar->sky, hash);
}
