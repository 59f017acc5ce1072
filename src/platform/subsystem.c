#include "platform/subsystem.h"

#include <SDL.h>
#include <pthread.h>
#ifdef RONDEL_SANITIZE
#include <sanitizer/lsan_interface.h>
#endif

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

bool subsystem_start(uint32_t flags) {
    pthread_mutex_lock(&turn);
    subsystem_excuse_leaks(true);
    bool started = SDL_InitSubSystem(flags) == 0;
    subsystem_excuse_leaks(false);
    pthread_mutex_unlock(&turn);
    return started;
}

void subsystem_stop(uint32_t flags) {
    pthread_mutex_lock(&turn);
    SDL_QuitSubSystem(flags);
    pthread_mutex_unlock(&turn);
}

bool subsystem_busy(void) {
    if (pthread_mutex_trylock(&turn) != 0) return true;
    pthread_mutex_unlock(&turn);
    return false;
}

void subsystem_excuse_leaks(bool excuse) {
#ifdef RONDEL_SANITIZE
    (excuse ? __lsan_disable : __lsan_enable)();
#else
    (void)excuse;
#endif
}
