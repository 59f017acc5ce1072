#include "platform/threads.h"

#include "base/memory.h"

#include <SDL.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>

// Looks for each time limit, and the longest between two.
enum { LOOKS = 10, LONGEST_NAP_MS = 100 };

struct Watchdog {
    Watch watch;
    atomic_uint overdue; // the stretch that has taken too long
    pthread_t watched;
    clockid_t watched_clock;
    SDL_sem *stop;
    SDL_Thread *thread;
    Watchdog *_Atomic next;
};

// This thread's watchdogs: a signal handler has no other way to find them.
static _Thread_local Watchdog *_Atomic watchdogs;

// The verdict is given here, on the watched thread, where the stretch cannot end between the check and the alarm.
static void on_signal(int number) {
    (void)number;
    for (Watchdog *watchdog = watchdogs; watchdog; watchdog = watchdog->next) {
        Watch *watch = &watchdog->watch;
        unsigned stretch = watch->stretch;
        if (stretch % 2 == 0 || stretch != watchdog->overdue) continue;
        watch->expired = true;
        if (watch->interrupt) watch->interrupt(watch->target);
    }
}

static double time_used(const Watchdog *watchdog) {
    struct timespec used = {0};
    clock_gettime(watchdog->watched_clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static int keep_watch(void *context) {
    Watchdog *watchdog = context;
    Uint32 nap = (Uint32)CLAMP(watchdog->watch.seconds * 1000 / LOOKS, 1, LONGEST_NAP_MS);
    unsigned seen = 0;
    double first_seen = 0;
    while (SDL_SemWaitTimeout(watchdog->stop, nap) == SDL_MUTEX_TIMEDOUT) {
        unsigned stretch = watchdog->watch.stretch;
        if (stretch != seen) {
            seen = stretch;
            first_seen = time_used(watchdog);
        } else if (stretch % 2 && time_used(watchdog) - first_seen >= watchdog->watch.seconds) {
            watchdog->overdue = stretch;
            pthread_kill(watchdog->watched, SIGURG);
        }
    }
    return 0;
}

Watchdog *watchdog_start(double seconds) {
    Watchdog *watchdog = memory_alloc(sizeof *watchdog);
    watchdog->watch.seconds = seconds;
    watchdog->watched = pthread_self();
    pthread_getcpuclockid(watchdog->watched, &watchdog->watched_clock);
    watchdog->next = watchdogs;
    watchdogs = watchdog;

    // SIGURG because debuggers pass it on quietly. A parent process may have left it blocked.
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGURG);
    sigaction(SIGURG, &action, NULL);
    pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, NULL);

    watchdog->stop = SDL_CreateSemaphore(0);
    if (watchdog->stop) watchdog->thread = SDL_CreateThread(keep_watch, "watchdog", watchdog);
    if (!watchdog->thread) memory_exhausted();
    return watchdog;
}

Watch *watchdog_watch(Watchdog *watchdog) {
    return &watchdog->watch;
}

void watchdog_stop(Watchdog *watchdog) {
    if (!watchdog) return;
    SDL_SemPost(watchdog->stop);
    SDL_WaitThread(watchdog->thread, NULL);
    SDL_DestroySemaphore(watchdog->stop);
    Watchdog *_Atomic *link = &watchdogs;
    while (*link != watchdog) link = &(*link)->next;
    *link = watchdog->next;
    free(watchdog);
}
