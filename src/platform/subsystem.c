#include "platform/subsystem.h"

#include <SDL.h>
#include <pthread.h>

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

bool subsystem_start(uint32_t flags) {
    pthread_mutex_lock(&turn);
    bool started = SDL_InitSubSystem(flags) == 0;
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
