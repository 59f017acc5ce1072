// Perception, for any actor. A watcher looks and listens; a subject is looked for. Scripts hear only of changes,
// through the watcher's on_sense. Pointers to either last until the next one is added, or the next step.
#pragma once

#include "sim/actors.h"
#include "sim/vision.h"

enum { MAX_SENSE_RANGE = 1024, MAX_NOISES = 16384 };
enum { NOISE_TICKS = 20 }; // for which one is kept after it was heard, to be drawn

// The suspicion at which a watcher has glimpsed someone. At 1 it is sure.
#define GLIMPSE (1.0 / 3)

typedef enum SenseEvent {
    SENSE_GLIMPSE,
    SENSE_SPOT,
    SENSE_REACH,
    SENSE_LOSE,
    SENSE_CALM,
    SENSE_HEAR,
    SENSE_ALARM,
    SENSE_FIND
} SenseEvent;

// What a script chooses. Times are in ticks.
typedef struct Acuity {
    Vision vision;
    double turn, sweep;            // degrees a tick, and from side to side
    double notice, forget, memory; // to be sure at full range; to drain; to keep track of someone out of sight
    double hearing, reach;
    Color color;     // of its calm vision
    uint8_t watches; // the team that it looks for in place of the subjects, or TEAM_NONE
    bool wary, show, gauge, finds;
} Acuity;

typedef struct Watcher {
    Handle actor;
    Point eye;            // its feet, as of the last step
    double gaze, turned;  // degrees, and their change in the last step
    double rest;          // the way that it last walked or was turned
    double suspicion;     // from 0 to 1
    Handle target;        // whom that is about
    uint32_t stood;       // ticks, for its sweep
    uint32_t unseen;      // ticks since it saw the target
    uint8_t facing;       // its actor's, as it last knew it
    uint8_t reach_rest;   // ticks until it may reach again
    uint8_t hearing_rest; // and until it heeds the same source again
    bool glimpsed, sure;
    Acuity acuity;
    Point clue;   // where its last event pointed
    Handle heard; // the source of the last noise, or its own handle after an alarm
} Watcher;

typedef struct Subject {
    Handle actor;
    double footsteps, shots;       // a multiplier, and a loudness
    double paced;                  // pixels since its last footstep
    uint32_t seen_by;              // how many had it in sight in the last step, and had glimpsed it
    bool target, hidden, evidence; // a player's actor is a target anyway
    bool harmless;                 // those who watch its team pass it over
} Subject;

typedef struct Noise {
    Point at, clue;
    double loudness; // the pixels that it carries
    Handle source;   // or 0. Its team heeds its alarms, and none of its other noises
    uint32_t age;    // 0 until it has been heard
    bool alarm, shown;
} Noise;

typedef struct Percept {
    Handle watcher, other;
    SenseEvent event;
} Percept;

// Zeroed is none.
typedef struct Senses {
    LIST(Watcher) watchers;
    LIST(Subject) subjects;
    SlotList watcher_of, subject_of; // by an actor's slot: a place in those lists, which may be out of date
    LIST(Noise) noises;
    LIST(Percept) percepts; // empty between steps
    double longest_range;   // that any watcher has been given
    uint32_t caution;       // ticks for which all see farther and notice sooner
} Senses;

// These two are NULL for an actor that is none.
Watcher *senses_watcher(const Senses *senses, Handle actor);
Subject *senses_subject(const Senses *senses, Handle actor);
// These two return the one that there is, or else a new one with the defaults.
Watcher *senses_add_watcher(Scene *scene, const Actor *actor);
Subject *senses_add_subject(Scene *scene, const Actor *actor);
Acuity senses_plain_acuity(void);
Subject senses_plain_subject(Handle actor);
// The last in the list takes its place.
void senses_remove_watcher(Senses *senses, Watcher *watcher);
// Whether it can be seen and heard at all: it is not absent or hidden, and no lock holds its player.
bool senses_exposed(const Scene *scene, const Actor *actor);
void senses_raise(Scene *scene, const Watcher *watcher, SenseEvent event, Handle other);

// After everyone has moved, in each step.
void senses_step(Scene *scene);
uint64_t senses_hash(const Senses *senses, uint64_t hash);
void senses_free(Scene *scene);

// watching.c
// One that a player has taken over, or that is absent, senses nothing.
static inline bool watcher_is_awake(const Actor *actor) {
    return !actor->control && !actor_is_absent(actor);
}

// What it sees by, `lag` of a step ago.
Outlook watcher_eye(const Scene *scene, const Watcher *watcher, const Actor *actor, double lag);
// It faces that way at once, and its gaze follows.
void watcher_look(Watcher *watcher, Actor *actor, double angle);
// Turns every gaze, looks, and moves every suspicion.
void watching_step(Scene *scene);

// hearing.c
// It is heard in the next step. Past MAX_NOISES it is lost.
void hearing_add(Scene *scene, Noise noise);
// The actor has fired.
void hearing_shot(Scene *scene, const Actor *actor);
void hearing_step(Scene *scene);
