#include "sim/calendar.h"

void calendar_init(Calendar *calendar) {
    (void)calendar;
}

void calendar_step(Scene *scene) {
    (void)scene;
}

uint64_t calendar_hash(const Calendar *calendar, uint64_t hash) {
    (void)calendar, (void)hash;
    return hash;
}
