#include "script/view.h"

#include "script/sequence.h"

#include <string.h>

Transition view_read_timing(const Options *options, double now, double over, const char *ease) {
    Transition time = {now, option_between(options, TIMING_OVER, over, 0, WORLD_EXTENT), 0};
    while (strcmp(EASE_NAMES[time.ease], ease) != 0) time.ease++;
    if (option_given(options, TIMING_EASE)) time.ease = option_choice(options, TIMING_EASE, EASE_NAMES);
    return time;
}

typedef struct Wait {
    Finished *finished;
    int which;
    double mark;
} Wait;

static int poll_wait(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    const Wait *wait = lua_touserdata(L, 1);
    if (wait->finished(scene_of(L), wait->which, wait->mark)) return 0;
    sequence_check_wait(L, "this");
    return sequence_sleep(L, sequence_next_tick(L), 0, poll_wait);
}

static int begin_wait(lua_State *L) {
    return poll_wait(L, LUA_OK, 0);
}

int view_return_wait(lua_State *L, Finished *finished, int which, double mark) {
    lua_pushcfunction(L, begin_wait);
    *(Wait *)lua_newuserdatauv(L, sizeof(Wait), 0) = (Wait){finished, which, mark};
    sequence_resume(scene_of(L), sequence_create(L, sequence_beside(L), 1));
    sandbox_check(L);
    return 1;
}

const Actor *view_test_actor(lua_State *L, int index) {
    const ActorRef *ref = object_test(L, index, OBJECT_ACTOR);
    Scene *home = NULL;
    const Actor *actor = ref ? actor_ref_find(L, ref, &home) : NULL;
    if (actor && home != scene_of(L)) sandbox_error(L, "that actor belongs to another scene");
    return actor;
}

void api_view_open(lua_State *L) {
    api_camera_open(L);
    api_screen_open(L);
}
